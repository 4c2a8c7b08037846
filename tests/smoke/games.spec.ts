// In Firefox and in WebKit: each game opens, takes a move, gives a hint and resumes; a challenge,
// the editor and what the first release stored all work; and the service worker stores the site.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import init, { Game } from "fairsquare";
import { YARD } from "../browser/support/boards";
import { challengeFrom } from "../browser/support/races";
import { openFirefox } from "./firefox";
import { Player } from "./player";
import { openWebKit } from "./webkit";
import type { BrowserWindow } from "./window";

const browsers = { Firefox: openFirefox, WebKit: openWebKit };

const test = base.extend<{ newWindow: BrowserWindow }, { player: Player }>({
  // A browser of its own, in which no other test has left a service worker half installed.
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  newWindow: async ({}, use, { project }) => {
    const window = await browsers[project.name]();
    await use(window);
    await window.close();
  },
  player: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use, { project }) => {
      await init();
      const window = await browsers[project.name]();
      await use(new Player(window));
      await window.close();
    },
    { scope: "worker", timeout: 180_000 },
  ],
});

const cell = (x: number, y: number) => ({ x, y });

function hintSaying(words: RegExp) {
  return async (player: Player) => {
    expect(await player.words()).not.toMatch(words);
    await player.press("Hint");
    await expect.poll(() => player.words()).toMatch(words);
  };
}

/** Snake's hint is its autopilot. */
async function autopilotEats(player: Player): Promise<void> {
  const length = async () => (await player.game()).text.match(/o/gi).length;
  await player.press("Autopilot");
  await expect.poll(length).toBeGreaterThan((await length()) + 1);
  await player.press("Pause");
  await expect.poll(() => player.words()).toContain("Resume");
}

test("what the first release stored opens", async ({ player, baseURL }) => {
  const { local } = JSON.parse(readFileSync("tests/fixtures/backup-v1.json", "utf8")).contents;
  const played = Object.entries(local).filter(([key]) => /^(save\.mines|records)\./.test(key));
  await player.window.open(`${baseURL}icon.svg`);
  await player.window.evaluate((entries) => {
    for (const [key, text] of entries) localStorage.setItem(`fairsquare.${key}`, text);
  }, played);
  await player.window.open(`${baseURL}#mines`);
  await expect.poll(() => player.words()).toMatch(/9\s*mines left/);
  await player.window.open(`${baseURL}#records/sokoban`);
  await expect.poll(() => player.words()).toMatch(/1 played100% won/);
});

const games = {
  Minesweeper: {
    address: "mines?seed=7",
    move: [cell(4, 4)],
    askForHint: hintSaying(/are safe|is safe|is a mine|needs one/),
  },
  Sokoban: {
    address: YARD,
    move: [cell(0, 0), cell(0.5, 0), cell(1, 0)],
    async askForHint(player: Player) {
      // The first step only says whether it can be solved, which is not help.
      await hintSaying(/can still be solved/)(player);
      await hintSaying(/Push the marked box next/)(player);
    },
  },
  Slide: {
    address: "slide?board=1 2 3/4 0 6/7 5 8",
    move: [cell(0, 1)],
    askForHint: hintSaying(/Slide tile 4 left/),
  },
  Snake: {
    // A short step, because a slow frame moves the game on by very little.
    address: "snake?size=10x10&step=30&edges=wrap&seed=7",
    move: [cell(5, 7), cell(5, 6), cell(5, 5)],
    askForHint: autopilotEats,
  },
};

for (const [name, { address, move, askForHint }] of Object.entries(games)) {
  test(`${name} takes a move, gives a hint and resumes`, async ({ player, baseURL }) => {
    await player.window.open("about:blank");
    await player.window.open(`${baseURL}#${address}`);
    await player.ready();
    const dealt = await player.game();

    await player.stroke(...move);
    await expect.poll(() => player.game()).not.toEqual(dealt);
    await askForHint(player);
    const played = await player.game();
    expect(played.isAssisted).toBe(true);
    expect(await player.faults()).toEqual([]);

    await player.window.reload();
    await player.ready();
    expect(await player.game()).toEqual(played);
  });
}

test("a challenge is opened and won", async ({ player, baseURL }) => {
  const rival = new Game(YARD);
  for (const way of ["up", "down", "right", "right", "right"]) rival.swipe(way);
  await player.window.open("about:blank");
  await player.window.open(`${baseURL}#${challengeFrom(rival)}`);
  await expect.poll(() => player.words()).toContain("Start the race");
  await player.press("Start the race");
  await player.ready();
  await player.stroke(cell(3, 2));
  await player.stroke(cell(5, 2));
  await expect.poll(() => player.words()).toContain("You won by 2 moves.");
  expect(await player.faults()).toEqual([]);
});

test("the editor paints a level, judges it and keeps it", async ({ player, baseURL }) => {
  await player.window.open("about:blank");
  await player.window.open(`${baseURL}#make/sokoban/smoke`);
  await player.ready();
  for (const [brush, x] of Object.entries({ Keeper: 2, Box: 3, Goal: 6 })) {
    await player.press(brush);
    await player.stroke(cell(x, 5));
  }
  await expect.poll(() => player.words()).toContain("The shortest solution has 3 pushes.");
  expect(await player.faults()).toEqual([]);
  await player.window.reload();
  await expect.poll(() => player.words()).toContain("The shortest solution has 3 pushes.");
});

test("Settings says that the game is ready offline", async ({ newWindow: window, baseURL }) => {
  await window.open(baseURL);
  const settingsButton = () =>
    window.evaluate(() => {
      const buttons = [...document.querySelectorAll(".home button")];
      const button = buttons.find(({ textContent }) => textContent === "Settings");
      button?.scrollIntoView();
      return button?.getBoundingClientRect().toJSON();
    });
  await expect.poll(settingsButton).toBeTruthy();
  const { x, y, width, height } = await settingsButton();
  await window.drag([{ x: x + width / 2, y: y + height / 2 }]);
  const status = () =>
    window.evaluate(() => document.querySelector(".offline-status p")?.textContent);
  await expect.poll(status).toBe("Ready to play offline.");
});
