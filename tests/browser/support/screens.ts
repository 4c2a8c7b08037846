// The way to each screen and sheet: an address, the controls to press, and what then shows.
import { NEARLY_SOLVED, YARD } from "./boards";
import { challengeFrom, wonSlide } from "./races";

const DAY = "2026-12-21";
const WINNING_SLIDE = [NEARLY_SOLVED, /row 3, column 3/];
const WINNING_YARD = [YARD, /^box, row 3/, /can push here.*row 3, column 6/];
const LOSING_MINES = ["mines?size=5x3&start=0&layout=0014", /row 3, column 2/];
const EDITOR = ["sokoban?level=7", "Menu", "Edit a copy"];

const sheet = (...way) => ({ way, shows: "dialog" });
const screen = (shows, ...way) => ({ way, shows });

/** The engine must be ready, since a challenge is made here. */
export function screens() {
  const challenge = challengeFrom(wonSlide("slide?size=3x3&seed=1", 900));
  return {
    "Minesweeper's guide": screen(".card", "learn/mines/guide"),
    "Minesweeper's lessons": sheet("mines", "Menu", "Lessons"),
    "a drill": screen(".card", "learn/mines/one-one", "Show me"),
    "Minesweeper's review": screen(".card", ...LOSING_MINES, "Menu", "Review"),
    "a chapter": screen("dialog .tile", "sokoban?level=75", "Levels"),
    "all chapters": screen(".chapters", "sokoban", "Levels", "All chapters"),
    "my levels": screen(".levels", "sokoban", "Levels", "Make"),
    "the editor": screen(".tray input", ...EDITOR),
    "a draft's size": sheet(...EDITOR, "Menu", "Size"),
    "a draft's title": sheet(...EDITOR, "Menu", "Title and author"),
    "Sokoban's result": screen(".result", ...WINNING_YARD),
    solutions: sheet(...WINNING_YARD, "Menu", "Solutions"),
    shortening: sheet(...WINNING_YARD, "Shorten this"),
    bookmarks: sheet(YARD, "Menu", "Bookmarks"),
    pictures: screen("dialog img", "slide", "Picture"),
    "sending a puzzle": sheet("slide", "Menu", "Send this puzzle"),
    "speed solving": sheet("slide", "Menu", "Speed solving"),
    "the coach": screen(".card", "slide?size=4x4&seed=1", "Hint"),
    "Slide's lesson": screen(".card", "slide", "Menu", "Lessons", /^2\./),
    "Slide's result": screen(".result", ...WINNING_SLIDE),
    "a replay": screen("input[type=range]", ...WINNING_SLIDE, "Replay"),
    "sending a challenge": sheet(...WINNING_SLIDE, "Challenge"),
    stages: sheet("snake", "Stages"),
    "a stage": screen(".play", "snake?stage=14&seed=1"),
    "a past day": screen(".calendar", `daily/${DAY}`),
    "a friend's day": screen(".page", `daily/${DAY}/shared/t61000s2n1-p0s3n1-x-p12s1n2h`),
    "a challenge": screen(".race-cover", challenge),
    "a race": screen(".play", challenge, "Start the race"),
    challenges: screen(".page", "challenges"),
    "a mode's records": screen(".page", "records/slide/3x3"),
  };
}

export function controlNamed(page, name) {
  const role = (kind) => page.getByRole(kind, { name, exact: true });
  const top = page.locator("dialog, main:not([inert]):not(:has(~ dialog))").last();
  return top.locator(role("button").or(role("radio")).or(role("gridcell"))).last();
}

export async function followWay(phone, { way: [address, ...names], shows }, find = controlNamed) {
  const { page } = phone;
  await page.goto("about:blank");
  await page.goto(`#${address}`);
  for (const name of names) {
    await (await find(page, name)).dispatchEvent("click");
    await phone.laidOut();
  }
  await page.locator(shows).first().waitFor();
  await phone.laidOut();
}
