// The offline copy, made and kept in spite of a bad host and a browser that deletes things.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { YARD } from "./support/boards";
import { faults, test } from "./support/host";
import { Phone } from "./support/phone";
import { askForHint } from "./support/sample-play";
import { expect, hasNextBuild, offlineStatus, untilKeptOffline } from "./support/site";

/** The home screen does without it, so only the service worker asks for it. */
const SOLVER = /^worker-.*\.js$/;
const READY = "Ready to play offline.";
const NOT_READY = /^Not ready to play offline/;

/** The size of each file that belongs in the copy, by its path. */
function sizesIn(folder: string): Record<string, number> {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const kept = paths.filter((path) => !["assets", "sw.js", "_headers"].includes(path));
  return Object.fromEntries(kept.map((path) => [path, statSync(join(folder, path)).size]));
}

/** Reads the caches, since asking the service worker would itself set off a repair. */
function storedSizes(page: Page): Promise<Record<string, number>> {
  return page.evaluate(async () => {
    const sizes = {};
    const site = new URL("./", location.href).href;
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const { url } of await cache.keys()) {
        sizes[url.replace(site, "")] = (await (await cache.match(url))?.blob())?.size;
      }
    }
    return sizes;
  });
}

async function expectWholeCopy(page: Page, { site, host }): Promise<void> {
  await expect.poll(() => storedSizes(page)).toEqual(sizesIn(site.folder));
  await untilKeptOffline(page);
  await host.stop(page);
  const phone = new Phone(page);
  await phone.open(YARD);
  await askForHint(phone);
}

async function visit(page: Page): Promise<void> {
  await page.goto("about:blank");
  await page.goto("./");
}

async function firstVisit(page: Page): Promise<void> {
  await visit(page);
  await untilKeptOffline(page);
}

function deleteCaches(page: Page): Promise<void> {
  return page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
}

function entryScriptIn(folder: string): string {
  return /src="\.\/(assets\/[^"]+)"/.exec(readFileSync(join(folder, "index.html"), "utf8"))[1];
}

for (const [what, fault] of Object.entries(faults)) {
  test(`a file that is ${what} twice is downloaded again`, async ({ page, site, host }) => {
    host.spoil(site.asset(SOLVER), fault, 2);
    await firstVisit(page);
    expect(await storedSizes(page)).toEqual(sizesIn(site.folder));
    expect(host.timesAskedFor(site.asset(SOLVER))).toBe(3);
    await expectWholeCopy(page, { site, host });
  });
}

/** Runs in the service worker, which a test's clock does not reach. Long timers wait for `pass`. */
function holdLongTimers(): void {
  const real = { set: setTimeout.bind(self), clear: clearTimeout.bind(self) };
  const timers = new Set();
  let now = 0;
  self.setTimeout = (run, delayMs) => {
    if (delayMs < 10_000) return real.set(run, delayMs);
    const timer = { run, setAt: now, dueAt: now + delayMs };
    timers.add(timer);
    return timer;
  };
  self.clearTimeout = (timer) => timers.delete(timer) || real.clear(timer);
  self.areTimersFresh = () => [...timers].every(({ setAt }) => setAt === now);
  self.pass = (elapsedMs) => {
    now += elapsedMs;
    for (const { run, dueAt } of timers) if (dueAt <= now) run();
  };
}

/** Visits with the solver's first download left open, for the test to go on with. */
async function visitOverSlowLink(page: Page, { site, host }) {
  const script = { "Content-Type": "text/javascript" };
  host.spoil("sw.js", (response, contents) =>
    response.writeHead(200, script).end(`(${holdLongTimers})();${contents}`),
  );
  const opened = new Promise((resolve) => {
    const leaveOpen = (response, contents) =>
      resolve({ response: response.writeHead(200, script), contents });
    host.spoil(site.asset(SOLVER), leaveOpen, 1);
  });
  const started = page.context().waitForEvent("serviceworker");
  await visit(page);
  return { worker: await started, ...(await opened) };
}

test("a download that stalls is given up, and tried again", async ({ page, site, host }) => {
  const { worker, response, contents } = await visitOverSlowLink(page, { site, host });
  await worker.evaluate("pass(1)");
  response.write(contents.subarray(0, 2000));
  await expect.poll(() => worker.evaluate("areTimersFresh()")).toBe(true);
  await worker.evaluate("pass(60_000)");
  await expectWholeCopy(page, { site, host });
});

test("a download that is slow but steady is left to finish", async ({ page, site, host }) => {
  const { worker, response, contents } = await visitOverSlowLink(page, { site, host });
  for (const start of [0, 2000, 4000]) {
    await worker.evaluate("pass(30_000)");
    response.write(contents.subarray(start, start + 2000));
    await expect.poll(() => worker.evaluate("areTimersFresh()")).toBe(true);
  }
  response.end(contents.subarray(6000));
  await expectWholeCopy(page, { site, host });
  expect(host.timesAskedFor(site.asset(SOLVER))).toBe(1);
});

test("a failed download of the service worker is tried again", async ({ page, site, host }) => {
  host.spoil("sw.js", faults.missing, 1);
  await visit(page);
  await expectWholeCopy(page, { site, host });
});

test("a file that keeps failing leaves the rest playable offline", async ({ page, site, host }) => {
  const solver = site.asset(SOLVER);
  host.spoil(solver, faults["cut short"]);
  await firstVisit(page);
  const { [solver]: _, ...others } = sizesIn(site.folder);
  expect(await storedSizes(page)).toEqual(others);
  await host.stop(page);
  await new Phone(page).open("snake");
});

for (const what of ["missing", "cut short"]) {
  test(`the next visit repairs a file that was ${what}`, async ({ page, site, host }) => {
    host.spoil(site.asset(SOLVER), faults[what]);
    await firstVisit(page);
    host.mend();
    await visit(page);
    await expectWholeCopy(page, { site, host });
    expect(host.timesAskedFor("icon-512.png")).toBe(1);
  });
}

test("until then, the page is not given the HTTP cache's bad file", async ({
  page,
  site,
  host,
}) => {
  const solver = site.asset(SOLVER);
  host.spoil(solver, faults["cut short"]);
  await firstVisit(page);
  host.mend();
  const script = await page.evaluate(async (path) => (await fetch(path)).text(), solver);
  expect(script).toBe(readFileSync(join(site.folder, solver), "utf8"));
});

const returns = {
  "on the next visit": visit,
  "when the app is brought back": (page) => new Phone(page).setHidden(false),
  "when the connection comes back": (page) => page.evaluate('dispatchEvent(new Event("online"))'),
};

for (const [when, comeBack] of Object.entries(returns)) {
  test(`a cache that the browser deleted is refilled ${when}`, async ({ page, site, host }) => {
    await firstVisit(page);
    await deleteCaches(page);
    await comeBack(page);
    await expectWholeCopy(page, { site, host });
  });
}

async function damageStored(page: Page, path: string): Promise<void> {
  await page.evaluate(async (url) => {
    const [name] = await caches.keys();
    const headers = { "Content-Type": "text/javascript" };
    await (await caches.open(name)).put(url, new Response("(", { headers }));
  }, path);
}

test("a stored file that is damaged is replaced", async ({ page, site, host }) => {
  await firstVisit(page);
  await damageStored(page, site.asset(SOLVER));
  await visit(page);
  await expectWholeCopy(page, { site, host });
});

test("a main script that the HTTP cache holds cut short is got past", async ({
  page,
  site,
  host,
}) => {
  await page.clock.install();
  host.spoil(entryScriptIn(site.folder), faults["cut short"], 1);
  await visit(page);
  await page.reload();
  await expect(page.locator(".waiting")).toBeAttached();
  await page.clock.fastForward(60_000);
  await expectWholeCopy(page, { site, host });
});

test("a stored main script that is damaged is replaced", async ({ page, site, host }) => {
  await page.clock.install();
  await firstVisit(page);
  await damageStored(page, entryScriptIn(site.folder));
  await visit(page);
  await expect(page.locator(".waiting")).toBeAttached();
  await page.clock.fastForward(60_000);
  await expectWholeCopy(page, { site, host });
});

test("words that the HTTP cache holds as missing are got past", async ({ page, site, host }) => {
  const words = readdirSync(join(site.folder, "assets")).filter((name) => /^en-/.test(name));
  for (const name of words) host.spoil(`assets/${name}`, faults.missing, 1);
  await visit(page);
  await expect(page.getByRole("heading")).toHaveText("Fairsquare did not download");
  await expectWholeCopy(page, { site, host });
});

test("a release does not take over a damaged file from the one before", async ({
  page,
  site,
  host,
  nextBuild,
}) => {
  await firstVisit(page);
  const picture = site.asset(/^town-.*\.svg$/);
  await damageStored(page, picture);
  site.publish(nextBuild);
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await page.waitForFunction(() => "isNextBuild" in globalThis);
  await expectWholeCopy(page, { site, host });
  expect(host.timesAskedFor(picture)).toBe(2);
  expect(host.timesAskedFor(site.asset(/^reef-.*\.svg$/))).toBe(1);
});

test("a copy with gaps does not hold a player to a build that has left the server", async ({
  page,
  site,
  nextBuild,
}) => {
  await firstVisit(page);
  await page.evaluate(async (url) => {
    const [name] = await caches.keys();
    await (await caches.open(name)).delete(url);
  }, entryScriptIn(site.folder));
  site.publish(nextBuild);
  await page.reload();
  await expect(page.locator(".home")).toBeVisible();
  expect(await hasNextBuild(page)).toBe(true);
});

test.describe("Settings", () => {
  const retry = (page: Page) => page.getByRole("button", { name: "Try again" });

  test("says that the copy is on its way, and then ready", async ({ page, phone, site, host }) => {
    const held = [];
    const hold = (response, contents) =>
      held.push(() => response.writeHead(200, { "Content-Type": "text/javascript" }).end(contents));
    host.spoil(site.asset(SOLVER), hold, 1);
    await visit(page);
    await phone.press("Settings");
    await expect.poll(() => held).toHaveLength(1);
    await expect(offlineStatus(page)).toHaveText("Getting ready to play offline…");
    held[0]();
    await expect(offlineStatus(page)).toHaveText(READY);
    await expect(retry(page)).toBeHidden();

    await untilKeptOffline(page);
    await host.stop(page);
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
      await expect(offlineStatus(page)).toHaveText(NOT_READY);
      host.mend();
      // With the clock stopped, a tap this near the last would pass for half of a double tap.
      await retry(page).press("Enter");
      await expect(offlineStatus(page)).toHaveText(READY);
      await page.clock.resume();
      await expectWholeCopy(page, { site, host });
    });
  }

  test("does not call a deleted copy ready", async ({ page, phone, host }) => {
    await firstVisit(page);
    await phone.press("Settings");
    await expect(offlineStatus(page)).toHaveText(READY);
    await phone.press("Close");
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
    await phone.press("Settings");
    await expect(offlineStatus(page)).toHaveText(READY);
    await phone.press("Close");
    await deleteCaches(page);
    site.publish(nextBuild);
    await phone.press("Settings");
    await expect(offlineStatus(page)).toHaveText(READY);
    expect(await storedSizes(page)).toMatchObject(sizesIn(nextBuild));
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
