// The way to each screen and sheet: an address, the controls to press, and what then shows.
import init from "fairsquare";
import { NEARLY_SOLVED, YARD } from "./boards";
import { challengeFrom, wonSlide } from "./races";

const DAY = "2026-12-21";
const WINNING_SLIDE = [NEARLY_SOLVED, /row 3, column 3/];
const winningYard = (title) => [
  `${YARD}&title=${title}`,
  /^box, row 3/,
  /can push here.*row 3, column 6/,
];
const LOSING_MINES = ["mines?size=5x3&start=0&layout=0014", /row 3, column 2/];
const EDITOR = ["sokoban?level=7", "Menu", "Edit a copy", "Wall"];

const sheet = (...way) => ({ way, shows: "dialog" });
const screen = (shows, ...way) => ({ way, shows });

await init();
const challenge = challengeFrom(wonSlide("slide?size=3x3&seed=1", 900));

export const screens = {
  "Minesweeper's guide": screen(".card", "learn/mines/guide"),
  "Minesweeper's lessons": sheet("mines", "Menu", "Lessons"),
  "a drill": screen(".card", "learn/mines/one-one", "Show me"),
  "Minesweeper's review": screen(".timeline", ...LOSING_MINES, "Menu", "Review"),
  "a chapter": screen("dialog .tile", "sokoban?level=75", "Levels"),
  "all chapters": screen(".chapters", "sokoban", "Levels", "All chapters"),
  "my levels": screen(".levels", "sokoban", "Levels", "Make"),
  "the editor": screen(".tray input", ...EDITOR),
  "a draft's size": sheet(...EDITOR, "Menu", "Size"),
  "a draft's title": sheet(...EDITOR, "Menu", "Title and author"),
  "Sokoban's result": screen(".result", ...winningYard("One")),
  solutions: sheet(...winningYard("Two"), "Menu", "Solutions"),
  shortening: sheet(...winningYard("Three"), "Shorten this"),
  bookmarks: sheet("sokoban?level=2", "Menu", "Bookmarks"),
  pictures: screen("dialog img", "slide", "Picture"),
  "sending a puzzle": sheet("slide", "Menu", "Send this puzzle"),
  "speed solving": sheet("slide", "Menu", "Speed solving"),
  "the coach": screen(".card:has-text('Bring')", "slide?size=4x4&seed=1", "Hint"),
  "Slide's lesson": screen(".tray p", "slide", "Menu", "Lessons", /^2\./),
  "Slide's result": screen(".result", ...WINNING_SLIDE),
  "a replay": screen("input[type=range]", ...WINNING_SLIDE, "Replay"),
  "sending a challenge": sheet(...WINNING_SLIDE, "Challenge"),
  stages: sheet("snake", "Stages"),
  "a stage": screen(".play", "snake?stage=14&seed=1"),
  "a past day": screen(".calendar", `daily/${DAY}`),
  "a friend's day": screen(".page", `daily/${DAY}/shared/t61000s2n1-p0s3n1-x-p12s1n2h`),
  "a challenge": screen(".race-cover", challenge),
  "a race": screen(".play .counters p", challenge, "Start the race"),
  challenges: screen(".page", "challenges"),
  "a mode's records": screen(".page", "records/slide/spelt-out"),
};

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
  await page.locator(shows).first().waitFor({ state: "attached" });
  await page.locator("main:not([inert])").waitFor();
  await phone.laidOut();
}
