import { readFileSync } from "node:fs";
import { goHome, NEARLY_SOLVED, stored, YARD } from "./support/boards";
import { expect, test } from "./support/phone";

/** Made by the release that first had each format. It holds one entry or more of them all. */
const FIXTURE = readFileSync("tests/fixtures/backup-v1.json", "utf8");

async function restore(phone, text) {
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) };
  if ((await phone.page.getByRole("dialog").count()) === 0) await phone.press("Backup");
  await phone.page.locator("input[type=file]").setInputFiles(file);
}

async function restoreWhole(phone, text) {
  await restore(phone, text);
  await expect(phone.page.getByText("Backup restored.")).toBeVisible();
  await expect(phone.page.getByRole("dialog")).toHaveCount(0);
}

async function makeBackup(phone) {
  await phone.press("Backup");
  await phone.press("Make a backup");
  const download = phone.page.waitForEvent("download");
  await phone.press("Save file");
  const text = readFileSync(await (await download).path(), "utf8");
  await expect(phone.page.getByRole("textbox", { name: "Backup", exact: true })).toHaveValue(text);
  await phone.page.reload();
  return text;
}

test("version 1 of every stored format opens whole", async ({ phone, page }) => {
  await page.clock.setSystemTime("2026-12-25T12:00:00");
  await page.goto("./");
  await restoreWhole(phone, FIXTURE);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator(".banner")).toContainText("1 of 4 done · 1-day streak");

  for (const [name, counter, value] of [
    ["mines", "mines left", "9"],
    ["snake", "score", "0"],
    ["slide", "moves", "2"],
  ]) {
    await expect(page.locator(`a.${name}`)).toContainText("Continue");
    await phone.open(name);
    await expect(phone.counter(counter)).toHaveText(value);
    if (name === "slide") await expect(page.locator(".modes")).toContainText("photo");
    await goHome(page);
  }

  await phone.open("sokoban");
  await expect(page.locator(".modes")).toContainText("First steps");
  await expect(phone.card).toContainText("Solved");
  await phone.choose("Best solutions");
  await expect(page.getByRole("dialog")).toContainText("3 moves, 2 pushes");
  await page.keyboard.press("Escape");
  await page.locator(".modes").tap();
  await expect(page.getByRole("button", { name: /First steps.*solved/i })).toBeVisible();

  await page.goto("#records");
  await expect(page.locator(".sokoban .figures")).toContainText("1 played1 won");
  expect(Object.keys(await stored(page)).join()).not.toContain("aside");
});

test("version 1 of a replay link plays", async ({ phone }) => {
  await phone.open(readFileSync("tests/fixtures/replay-v1.txt", "utf8").trim());
  await expect(phone.card).toContainText("Move 3 of 3");
  await expect(phone.counter("pushes")).toHaveText("2");
});

test("a backup holds everything that was restored", async ({ phone, page }) => {
  await page.goto("./");
  await restoreWhole(phone, FIXTURE);
  expect(JSON.parse(await makeBackup(phone)).contents).toEqual(JSON.parse(FIXTURE).contents);
});

test("a backup still opens after an editor has respelt it", async ({ phone, page }) => {
  await page.goto("./");
  const indented = JSON.stringify(JSON.parse(FIXTURE), null, 2).replaceAll("\n", "\r\n");
  await restoreWhole(phone, `\ufeff${indented.normalize("NFD")}`);
  await expect(page.locator("a.mines")).toContainText("Continue");
});

test("restoring merges, and counts no game twice", async ({ phone, page }) => {
  await phone.open(NEARLY_SOLVED);
  await phone.swipe("left");
  await goHome(page);
  const backup = await makeBackup(phone);
  await page.evaluate(() => localStorage.clear());

  await phone.open("slide?board=1,2,3/4,5,0/7,8,6");
  await phone.swipe("up");
  await phone.open(YARD);
  await phone.swipe("down");
  await goHome(page);
  await restoreWhole(phone, backup);
  await phone.press("Backup");
  await page.getByRole("textbox").fill(backup);
  await phone.press("Restore pasted text");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  // The home screen of before the second restore says the same.
  await page.reload();
  await expect(page.locator("a.slide")).toContainText("2 won");
  await expect(page.locator("a.sokoban")).toContainText("Continue");
});

test("a bad file says why, and changes nothing", async ({ phone, page }) => {
  await phone.open(YARD);
  await goHome(page);
  const before = await makeBackup(phone);
  for (const [text, cause] of [
    ["", "not a Fairsquare backup"],
    [FIXTURE.replace('"version":1', '"version":2'), "newer release"],
    [FIXTURE.slice(0, -40), "cut short"],
    [FIXTURE.replace("First steps", "First stops"), "damaged"],
    ["null", "not a Fairsquare backup"],
    ['{"format":"fairsquare-backup","version":1}', "damaged"],
  ]) {
    await restore(phone, text);
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(cause);
  }
  await phone.press("Close");
  expect(JSON.parse(await makeBackup(phone))).toEqual(JSON.parse(before));
});

test("a restore that runs out of room is rolled back", async ({ phone, page }) => {
  await page.goto("./");
  const before = await makeBackup(phone);
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (this.length === 3) throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  });
  await restore(phone, FIXTURE);
  await expect(page.locator(".problem")).toContainText("no room");
  await page.reload();
  expect(await makeBackup(phone)).toBe(before);
});

test("a restore keeps the better try at each of a day's games", async ({ phone, page }) => {
  const storeDay = (games) =>
    page.evaluate(
      (value) => {
        localStorage["fairsquare.daily.2026-12-25"] = JSON.stringify({ version: 1, value });
      },
      { zone: 0, games },
    );
  const alone = (score) => ({ score, isAssisted: false });
  const helped = (score) => ({ score, isAssisted: true });
  await page.goto("./");
  await storeDay({ mines: alone(9000), slide: alone(70), snake: alone(12), sokoban: helped(0) });
  const backup = await makeBackup(phone);
  await storeDay({ mines: helped(5000), slide: alone(60), snake: alone(8), sokoban: alone(4) });
  await restoreWhole(phone, backup);
  const { games } = JSON.parse((await stored(page))["fairsquare.daily.2026-12-25"]).value;
  expect(games).toEqual({
    mines: alone(9000),
    slide: alone(60),
    snake: alone(12),
    sokoban: alone(4),
  });
});

test("on a phone on its side, the reason for a refusal is in sight", async ({ phone, page }) => {
  await page.setViewportSize({ width: 667, height: 331 });
  await page.goto("./");
  await restore(phone, "zz");
  await expect(page.getByText("That is not a Fairsquare backup")).toBeInViewport();
});
