// Finished games and challenges, made in Node as a friend's phone would make them.
import { Game, solveSlide } from "fairsquare";
import { makeChallenge } from "../../../pkg/full/engine.js";

const WAYS = { U: "up", D: "down", L: "left", R: "right" };

/** Won by a shortest route, with this long between moves. */
export function wonSlide(id, paceMs) {
  const game = new Game(id);
  for (const way of solveSlide(game.text(), 1000).moves) {
    game.tick(paceMs);
    game.swipe(WAYS[way]);
  }
  return game;
}

/** The cells to tap, after the first, in an order that never meets a mine. */
export function safeTaps(id, first) {
  const game = new Game(id);
  const taps = [];
  game.click(...first, false);
  const [width, height] = /(\d+)x(\d+)/.exec(id).slice(1).map(Number);
  for (let cell = 0; cell < width * height && game.status() === "playing"; cell++) {
    const place = [cell % width, Math.floor(cell / width)];
    const trial = Game.restore(game.save());
    trial.click(...place, false);
    if (trial.status() === "lost" || game.text().split("\n")[place[1]][place[0]] !== "H") continue;
    game.click(...place, false);
    taps.push(place);
  }
  return taps;
}

export function wonMines(id, first, paceMs) {
  const game = new Game(id);
  for (const place of [first, ...safeTaps(id, first)]) {
    game.tick(paceMs);
    game.click(...place, false);
  }
  return game;
}

/** Won by copying the hints given to a twin, so that the game itself has had no help. */
export function wonByHints(id) {
  const [game, twin, hints] = [new Game(id), new Game(id), []];
  for (let hint = twin.hint(1000); hint; hint = twin.hint(1000)) {
    hints.push(hint);
    for (const copy of [game, twin]) {
      copy.tick(5000);
      if (hint.action === "swipe") copy.swipe(hint.direction);
      else copy[hint.action](hint.x, hint.y);
    }
  }
  return { game, hints };
}

export function challengeFrom(game, name = "Ada") {
  return makeChallenge(game, name, false).address;
}

/** Gives the text that pressing this button shares. */
export async function sharedBy(phone, button) {
  await takeShares(phone.page);
  // By key, since the page drops a quick second tap on what the first has uncovered.
  await phone.page.getByRole("button", { name: button, exact: true }).last().press("Enter");
  return (await phone.page.waitForFunction(() => Reflect.get(window, "sharedText"))).jsonValue();
}

export function takeShares(page) {
  return page.evaluate(() => {
    Object.assign(window, { sharedText: undefined });
    navigator.share = async ({ text }) => void Object.assign(window, { sharedText: text });
  });
}

/** Opens the sheet that sends what is on the screen, and gives the message that it shares. */
export async function messageAs(phone, button, name) {
  const { page } = phone;
  await takeShares(page);
  // Chrome can swallow a tap that soon follows a swipe.
  await page.getByRole("button", { name: button, exact: true }).click();
  await page.locator("dialog .sending").waitFor();
  const field = page.getByLabel("Your name (optional)");
  if (await field.isVisible()) await field.fill(name);
  const message = await sharedBy(phone, "Share");
  await page.keyboard.press("Escape");
  return message;
}

/** The same, giving the link's address. */
export async function sendAs(phone, button, name) {
  return (await messageAs(phone, button, name)).split("#").at(-1);
}

export async function startRace(phone, address) {
  await phone.page.goto(`#${address}`);
  await phone.press("Start the race");
  await phone.ready();
}
