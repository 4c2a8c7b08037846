// Two real builds: the one in dist/, and a next one in which every script differs.
import { copyFileSync, rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { YARD } from "./support/boards";
import { Phone } from "./support/phone";
import { askForHint, stepOnce } from "./support/sample-play";
import { expect, hasNextBuild, offlineStatus, test, untilKeptOffline } from "./support/site";
import { allowFaults, setFault } from "./support/stored";

/** Well past any wait of the page's before it orders a take-over. */
const LONG_ENOUGH_MS = 60_000;

const cacheCount = (page: Page) => page.evaluate(async () => (await caches.keys()).length);
const ordersSent = (page: Page) => page.evaluate("ordersSent");

function recordOrders(): void {
  if (location.href === "about:blank") return;
  const { postMessage } = ServiceWorker.prototype;
  globalThis.ordersSent = [];
  ServiceWorker.prototype.postMessage = function (order, ports) {
    ordersSent.push(order);
    postMessage.call(this, order, ports);
  };
}

/** Gives the order that every page gives a little after it starts, and waits for its end. */
function tidy(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  navigator.serviceWorker.controller.postMessage("tidy", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve();
  });
}

/** It gives up before Chrome would replace an old worker that a request had kept alive. */
async function untilOnNextBuild(page: Page): Promise<void> {
  await page.waitForFunction(() => "isNextBuild" in globalThis, null, { timeout: 25_000 });
  await expect(page.locator(".home")).toBeVisible();
}

/** Brings the app back from the background, and waits until it has fetched the release. */
async function discoverUpdate(phone: Phone): Promise<void> {
  await phone.setHidden(true);
  await phone.setHidden(false);
  const isWaiting = async () => Boolean((await navigator.serviceWorker.ready).waiting);
  await expect.poll(() => phone.page.evaluate(isWaiting)).toBe(true);
}

/** The page orders no take-over, and does not reload after one that another tab has ordered. */
async function expectUpdateHeldBack(page: Page): Promise<void> {
  await page.clock.fastForward(LONG_ENOUGH_MS);
  expect(await ordersSent(page)).not.toContain("take-over");

  const hasReloaded = await page.evaluate(async () => {
    const { serviceWorker } = navigator;
    let isLeaving = false;
    // This comes during the call to `reload`, long before the page goes.
    navigation.addEventListener("navigate", () => {
      isLeaving = true;
    });
    (await serviceWorker.ready).waiting.postMessage("take-over");
    // The page's own listener is older than this one, and so has run by then.
    await new Promise((resolve) => serviceWorker.addEventListener("controllerchange", resolve));
    return isLeaving;
  });
  expect(hasReloaded).toBe(false);
}

test.beforeEach(async ({ page, phone, site, nextBuild }) => {
  await page.clock.install();
  await page.addInitScript(recordOrders);
  await phone.open(YARD);
  await untilKeptOffline(page);
  site.publish(nextBuild);
});

test("a game holds an update back", async ({ page, phone }) => {
  await discoverUpdate(phone);
  await expectUpdateHeldBack(page);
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
  await other.evaluate(tidy);
  expect(await cacheCount(other)).toBe(2);
  // The tab that gave the order may have left the game by the time that tabs are counted.
  await other.goto("icon.svg");
  await other.evaluate(tidy);
  expect(await cacheCount(other)).toBe(2);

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
  await expect(offlineStatus(page)).toHaveText("Ready to play offline.");
  await discoverUpdate(phone);
  await expectUpdateHeldBack(page);
  await phone.press("Close");
  await untilOnNextBuild(page);
});

test("with storage full, an update does not cost the game in memory", async ({ page, phone }) => {
  await page.evaluate(allowFaults);
  await setFault(page, "full");
  await phone.swipe("right");
  await expect(phone.counter("moves")).toHaveText("1");
  await phone.press("Back");
  await expect(page.locator(".home")).toBeVisible();
  await discoverUpdate(phone);
  await expectUpdateHeldBack(page);
  await page.getByRole("link", { name: "Sokoban" }).tap();
  await expect(phone.counter("moves")).toHaveText("1");
});

test("a take-over waits until the page has stopped asking for files", async ({ page, phone }) => {
  await discoverUpdate(phone);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + LONG_ENOUGH_MS);
  await page.evaluate(() => location.assign("#"));
  await expect(page.locator(".home")).toBeVisible();
  const askForFile = () =>
    new Promise((resolve) => {
      new PerformanceObserver(() => resolve()).observe({ type: "resource" });
      fetch("icon.svg").then((response) => response.text());
    });
  for (let count = 0; count < 5; count++) {
    await page.evaluate(askForFile);
    await page.clock.runFor(400);
  }
  expect(await ordersSent(page)).not.toContain("take-over");
  await page.clock.resume();
  await untilOnNextBuild(page);
});

/** Resolves to the state in which the release's service worker ends its install. */
function tryInstall(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
  });
}

const solverScript = (site) => join(site.folder, site.asset(/^worker-.*\.js$/));
const halfUploads = {
  "a script missing": (site) => rmSync(solverScript(site)),
  "a script cut short": (site) => truncateSync(solverScript(site), 100),
  "the old page": (site) => copyFileSync("dist/index.html", join(site.folder, "index.html")),
};

for (const [fault, spoil] of Object.entries(halfUploads)) {
  test(`an upload with ${fault} is refused`, async ({ page, phone, site }) => {
    spoil(site);
    expect(await tryInstall(page)).toBe("redundant");
    await site.stop(page);
    await phone.reload();
    await askForHint(phone);
    expect(await hasNextBuild(page)).toBe(false);
  });
}

test("a refused upload is taken up once it is whole", async ({ page, phone, site, nextBuild }) => {
  // Our server lets the cut script be cached for good, as it cannot know that it is cut.
  truncateSync(solverScript(site), 100);
  expect(await tryInstall(page)).toBe("redundant");
  site.publish(nextBuild);
  await discoverUpdate(phone);
  await site.stop(page);
  await phone.press("Back");
  await untilOnNextBuild(page);
  await phone.open(YARD);
  await askForHint(phone);
});
