// The offline copy, made and kept in spite of a bad host and a browser that deletes things.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { YARD } from "./support/boards";
import { faults, test } from "./support/host";
import { Phone } from "./support/phone";
import { askForHint } from "./support/sample-play";
import {
  emptyHttpCache,
  expect,
  hasNextBuild,
  offlineStatus,
  untilKeptOffline,
} from "./support/site";

/** The home screen does without it, so only the service worker asks for it. */
const SOLVER = /^worker-.*\.js$/;
const READY = "Ready to play offline.";
const NOT_READY = /^Not ready to play offline/;

/** The files that belong in the copy. */
function filesIn(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return paths.filter((path) => !["assets", "sw.js", "_headers", "404.html"].includes(path));
}

/** Reads the cache, since asking the service worker would itself set off a repair. */
async function missingFiles(page: Page, folder: string): Promise<string[]> {
  const stored = await page.evaluate(async () => {
    const [name] = await caches.keys();
    const keys = name ? await (await caches.open(name)).keys() : [];
    return keys.map(({ url }) => url.replace(new URL("./", location.href).href, "").split("?")[0]);
  });
  return filesIn(folder).filter((path) => !stored.includes(path));
}

async function expectWholeCopy(page: Page, site): Promise<void> {
  await untilKeptOffline(page);
  await expect.poll(() => missingFiles(page, site.folder)).toEqual([]);
}

async function visit(page: Page): Promise<void> {
  await page.goto("about:blank");
  await page.goto("./");
}

async function firstVisit(page: Page): Promise<void> {
  await visit(page);
  await untilKeptOffline(page);
}

/** Waits for the end of any check of the copy that the page has begun. */
async function untilChecked(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Settings" }).press("Enter");
  await expect(offlineStatus(page)).toHaveText(READY);
  await page.keyboard.press("Escape");
}

function deleteCaches(page: Page): Promise<void> {
  return page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
}

function entryScriptIn(folder: string): string {
  return /src="\.\/(assets\/[^"]+)"/.exec(readFileSync(join(folder, "index.html"), "utf8"))[1];
}

function deleteStored(page: Page, path: string): Promise<boolean> {
  return page.evaluate(async (url) => {
    const [name] = await caches.keys();
    return (await caches.open(name)).delete(url, { ignoreSearch: true });
  }, path);
}

/** Leaves the next download of a script open. Resolves to what finishes it. */
function holdScript(host, path: string): Promise<() => void> {
  return new Promise((resolve) => {
    const hold = (response, contents) => {
      response.writeHead(200, { "Content-Type": "text/javascript" }).write(contents.subarray(0, 9));
      resolve(() => response.end(contents.subarray(9)));
    };
    host.spoil(path, hold, 1);
  });
}

test("a bad answer is not stored, even if the HTTP cache keeps it", async ({
  page,
  site,
  host,
}) => {
  const scripts = readdirSync(join(site.folder, "assets")).filter((name) => /^zh.*js$/.test(name));
  const kinds = Object.values(faults);
  expect(scripts.length).toBeGreaterThanOrEqual(kinds.length);
  for (const [place, fault] of kinds.entries()) host.spoil(`assets/${scripts[place]}`, fault, 1);
  await visit(page);
  await expectWholeCopy(page, site);
  await host.stop(page);
  for (const name of scripts.slice(0, kinds.length)) {
    const text = await page.evaluate(async (url) => (await fetch(url)).text(), `assets/${name}`);
    expect(text).toBe(readFileSync(join(site.folder, "assets", name), "utf8"));
  }
});

test("on a slow link the copy takes one file at a time, and a game opens meanwhile", async ({
  page,
  site,
  host,
}) => {
  const held = holdScript(host, site.asset(SOLVER));
  await visit(page);
  const finish = await held;
  await page.evaluate(() => location.assign("#slide"));
  await new Phone(page).drawn();
  expect(host.timesAskedFor("icon-maskable.png"), "a file that is later in the list").toBe(0);
  finish();
  await expectWholeCopy(page, site);
});

test("a first copy with a gap is not used, and the next visit adds only what it lacks", async ({
  page,
  phone,
  site,
  host,
}) => {
  host.spoil("icon-maskable.png", faults.missing);
  await visit(page);
  await phone.press("Settings");
  await expect(offlineStatus(page)).toHaveText(NOT_READY);
  expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
  host.mend();
  await visit(page);
  await expectWholeCopy(page, site);
  expect(host.timesAskedFor(site.asset(/^reef-.*\.svg$/))).toBe(1);
});

test("with a file missing and a link that hangs, the page opens", async ({ page, site, host }) => {
  await firstVisit(page);
  expect(await deleteStored(page, site.asset(/^reef-.*\.svg$/))).toBe(true);
  await emptyHttpCache(page);
  host.isHanging = true;
  await visit(page);
  await expect(page.locator(".home")).toBeVisible();
  const phone = new Phone(page);
  await phone.open(YARD);
  await askForHint(phone);
});

test("a failed download of the service worker is tried again", async ({ page, site, host }) => {
  host.spoil("sw.js", faults.missing, 1);
  await visit(page);
  await expectWholeCopy(page, site);
});

test("a cache that the browser deleted is refilled", async ({ page, site, host }) => {
  const returns = {
    "on the next visit": () => visit(page),
    "when the app is brought back": () => new Phone(page).setHidden(false),
    "when the connection comes back": () => page.evaluate('dispatchEvent(new Event("online"))'),
  };
  await firstVisit(page);
  for (const [when, comeBack] of Object.entries(returns)) {
    await untilChecked(page);
    await deleteCaches(page);
    await comeBack();
    await expect.poll(() => missingFiles(page, site.folder), when).toEqual([]);
  }
  await host.stop(page);
  await new Phone(page).open("snake");
});

test("a main script that the HTTP cache holds cut short is got past", async ({
  page,
  site,
  host,
}) => {
  host.spoil(entryScriptIn(site.folder), faults["cut short"], 1);
  await visit(page);
  await expect(page.locator(".home")).toBeVisible();
  await expectWholeCopy(page, site);
});

test("words that the HTTP cache holds as missing are got past", async ({ page, site, host }) => {
  const words = readdirSync(join(site.folder, "assets")).filter((name) => /^en-/.test(name));
  for (const name of words) host.spoil(`assets/${name}`, faults.missing, 1);
  await visit(page);
  await expect(page.getByRole("heading")).toHaveText("Fairsquare did not download");
  await expectWholeCopy(page, site);
  await page.reload();
  await expect(page.locator(".home")).toBeVisible();
});

test("a copy with gaps does not hold a player to a build that has left the server", async ({
  page,
  site,
  nextBuild,
}) => {
  await firstVisit(page);
  await untilChecked(page);
  expect(await deleteStored(page, entryScriptIn(site.folder))).toBe(true);
  await emptyHttpCache(page);
  site.publish(nextBuild);
  await page.reload();
  await expect(page.locator(".home")).toBeVisible();
  expect(await hasNextBuild(page)).toBe(true);
});

test.describe("Settings", () => {
  const retry = (page: Page) => page.getByRole("button", { name: "Try again" });

  test("says that the copy is on its way, and then ready", async ({ page, phone, site, host }) => {
    const held = holdScript(host, site.asset(SOLVER));
    await visit(page);
    await phone.press("Settings");
    const finish = await held;
    await expect(offlineStatus(page)).toHaveText("Getting ready to play offline…");
    finish();
    await expect(offlineStatus(page)).toHaveText(READY);
    await expect(retry(page)).toBeHidden();

    await untilKeptOffline(page);
    host.isHanging = true;
    await page.reload();
    await phone.press("Settings");
    await expect(offlineStatus(page)).toHaveText(READY);
    await page.getByRole("radio", { name: "简体中文" }).click();
    await expect(offlineStatus(page)).toHaveText("已可离线游玩。");
  });

  const failures = {
    "a file": (site) => site.asset(SOLVER),
    "the service worker": () => "sw.js",
  };

  for (const [what, pathIn] of Object.entries(failures)) {
    test(`offers to try again when ${what} is missing`, async ({ page, site, host }) => {
      // Otherwise the page's own next try might come before the player's.
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(600_000);
      host.spoil(pathIn(site), faults.missing);
      await visit(page);
      await new Phone(page).press("Settings");
      const statusInNextFrame = async () => {
        await page.clock.runFor(17);
        return offlineStatus(page).textContent();
      };
      await expect.poll(statusInNextFrame).toMatch(NOT_READY);
      host.mend();
      // With the clock stopped, a tap this near the last would pass for half of a double tap.
      await retry(page).press("Enter");
      await expect.poll(statusInNextFrame).toMatch(READY);
      await page.clock.resume();
      await expectWholeCopy(page, site);
    });
  }

  test("does not call a deleted copy ready", async ({ page, phone, host }) => {
    await firstVisit(page);
    await untilChecked(page);
    await host.stop(page);
    await deleteCaches(page);
    await phone.press("Settings");
    await expect(offlineStatus(page)).toHaveText(NOT_READY);
  });

  test("gets the next release if the deleted one has left the server", async ({
    page,
    phone,
    site,
    nextBuild,
  }) => {
    await firstVisit(page);
    await untilChecked(page);
    await deleteCaches(page);
    await emptyHttpCache(page);
    site.publish(nextBuild);
    await phone.press("Settings");
    await expect(offlineStatus(page)).toHaveText(READY);
    expect(await missingFiles(page, nextBuild)).toEqual([]);
  });

  test("says so if the browser refuses a service worker", async ({ page, phone }) => {
    await page.addInitScript(() => {
      navigator.serviceWorker.register = () =>
        Promise.reject(new DOMException("blocked", "SecurityError"));
    });
    await page.goto("./");
    await phone.press("Settings");
    await expect(offlineStatus(page)).toContainText("not possible here");
  });
});
