// Two real builds: the one in dist/, and a next one in which every script differs.
import { copyFileSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { build } from "vite";
import { YARD } from "./support/boards";
import { expect, Phone } from "./support/phone";
import { askForHint, stepOnce } from "./support/sample-play";
import { test, untilKeptOffline } from "./support/site";

let nextBuild: string;

test.beforeAll(async () => {
  nextBuild = mkdtempSync(join(tmpdir(), "fairsquare-"));
  const mark = { name: "mark", renderChunk: (code) => `globalThis.isNextBuild = true;${code}` };
  await build({
    configFile: "vite.config.ts",
    logLevel: "error",
    build: { outDir: nextBuild },
    plugins: [mark],
    worker: { plugins: () => [mark] },
  });
});

test.afterAll(() => rmSync(nextBuild, { recursive: true }));

/** True as soon as any one script of the next build has run in the page. */
const hasNextBuild = (page: Page) => page.evaluate(() => "isNextBuild" in globalThis);
const cacheCount = (page: Page) => page.evaluate(async () => (await caches.keys()).length);

async function untilOnNextBuild(page: Page): Promise<void> {
  // Chrome may first let the old service worker idle out, which takes half a minute.
  test.slow();
  await expect(async () => expect(await hasNextBuild(page)).toBe(true)).toPass({ timeout: 90_000 });
  await expect(page.locator(".home")).toBeVisible();
}

/** Brings the app back from the background, and waits until it has fetched the release. */
async function discoverUpdate(phone: Phone): Promise<void> {
  await phone.setHidden(true);
  await phone.setHidden(false);
  const isWaiting = async () => Boolean((await navigator.serviceWorker.ready).waiting);
  await expect.poll(() => phone.page.evaluate(isWaiting), { timeout: 30_000 }).toBe(true);
}

test.beforeEach(async ({ page, phone, site }) => {
  await phone.open(YARD);
  await untilKeptOffline(page);
  site.publish(nextBuild);
});

test("an update waits for the home screen, and the game is still there", async ({
  page,
  phone,
  site,
}) => {
  await discoverUpdate(phone);
  await site.stop(page);
  await askForHint(phone);
  await stepOnce(phone);
  const position = await phone.text();
  expect(await hasNextBuild(page)).toBe(false);

  await phone.press("Back");
  await untilOnNextBuild(page);
  await expect.poll(() => cacheCount(page)).toBe(1);
  await phone.open("sokoban");
  expect(await phone.text()).toBe(position);
  await askForHint(phone);
});

test("a second tab plays on from its own build", async ({ page, phone, site, context }) => {
  await discoverUpdate(phone);
  await site.stop(page);
  const other = await context.newPage();
  await other.goto("./");
  await untilOnNextBuild(other);
  await new Phone(other).open("slide");

  // The menu's script is loaded only now, and only the old cache has it.
  await page.bringToFront();
  await askForHint(phone);
  await phone.press("Menu");
  await expect(page.getByRole("dialog")).toBeVisible();
  expect(await hasNextBuild(page)).toBe(false);

  await page.evaluate(() => location.assign("#"));
  await untilOnNextBuild(page);
});

test("an open sheet holds an update back until it is closed", async ({ page, phone }) => {
  await phone.press("Back");
  await phone.press("Settings");
  await expect(page.getByRole("dialog")).toBeVisible();
  await discoverUpdate(phone);
  await expect(page.getByRole("dialog")).toBeVisible();
  await phone.press("Close");
  await untilOnNextBuild(page);
});

test("with storage full, an update does not cost the game in memory", async ({ page, phone }) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await phone.swipe("right");
  await expect(phone.counter("moves")).toHaveText("1");
  await phone.press("Back");
  await expect(page.locator(".home")).toBeVisible();
  await discoverUpdate(phone);
  await page.getByRole("link", { name: "Sokoban" }).tap();
  await expect(phone.counter("moves")).toHaveText("1");
});

const halfUploads = {
  "a script missing": (folder: string) => {
    const script = readdirSync(join(folder, "assets")).find((name) => name.startsWith("worker"));
    rmSync(join(folder, "assets", script));
  },
  "the old page": (folder: string) => copyFileSync("dist/index.html", join(folder, "index.html")),
};

for (const [fault, spoil] of Object.entries(halfUploads)) {
  test(`an upload with ${fault} is refused`, async ({ page, phone, site }) => {
    spoil(site.folder);
    const outcome = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
      return worker.state;
    });
    expect(outcome).toBe("redundant");
    await site.stop(page);
    await phone.reload();
    await askForHint(phone);
    expect(await hasNextBuild(page)).toBe(false);
  });
}
