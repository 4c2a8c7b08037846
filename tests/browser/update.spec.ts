// Two real builds: the one in dist/, and a next one in which every script differs.
import { copyFileSync, readFileSync, rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { YARD } from "./support/boards";
import { test } from "./support/host";
import { Phone } from "./support/phone";
import { askForHint, stepOnce } from "./support/sample-play";
import { expect, hasNextBuild, offlineStatus, untilKeptOffline } from "./support/site";
import { allowFaults, setFault } from "./support/stored";

const isStored = (page: Page, path: string) =>
  page.evaluate(async (url) => Boolean(await caches.match(url, { ignoreSearch: true })), path);

const solverScript = (site) => site.asset(/^worker-.*\.js$/);

async function untilOnNextBuild(page: Page): Promise<void> {
  await page.waitForFunction(() => "isNextBuild" in globalThis);
  await expect(page.locator(".home")).toBeVisible();
}

/** Brings the app back from the background. The release takes over, and the page stays. */
async function receiveUpdate(phone: Phone): Promise<void> {
  await phone.page.evaluate(() => {
    let isLeaving = false;
    // This comes during the call to `reload`, long before the page goes.
    navigation.addEventListener("navigate", () => {
      isLeaving = true;
    });
    // The page's own listener is older than this one, and so has run by then.
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      globalThis.afterUpdate = isLeaving ? "reloaded" : "stayed";
    });
  });
  await phone.setHidden(true);
  await phone.setHidden(false);
  await expect.poll(() => phone.page.evaluate("globalThis.afterUpdate")).toBe("stayed");
}

/** Sends what a page sends when it finds no update, and waits for the answer. */
function tidy(tidyFor: string): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  navigator.serviceWorker.controller.postMessage({ tidyFor }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve();
  });
}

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

test.describe("with a game open and the next build published", () => {
  let oldScript: string;

  test.beforeEach(async ({ page, phone, site, host, nextBuild }) => {
    host.rewriteHtml = (html) => html.replace("<head>", "<head><!-- Hosted on Netlify -->");
    await phone.open(YARD);
    await untilKeptOffline(page);
    oldScript = solverScript(site);
    site.publish(nextBuild);
  });

  test("an update waits for home, and the game is still there", async ({ page, phone, host }) => {
    await receiveUpdate(phone);
    expect(host.timesAskedFor("icon-512.png"), "a file that has not changed").toBe(1);
    await askForHint(phone);
    await stepOnce(phone);
    const position = await phone.text();
    expect(await hasNextBuild(page)).toBe(false);
    expect(await isStored(page, oldScript)).toBe(true);

    await phone.press("Back");
    await untilOnNextBuild(page);
    await expect.poll(() => isStored(page, oldScript)).toBe(false);
    await host.stop(page);
    await phone.open("sokoban");
    expect(await phone.text()).toBe(position);
    await askForHint(phone);
  });

  test("a second tab plays on from its own build", async ({ page, phone, site, host, context }) => {
    await receiveUpdate(phone);
    await host.stop(page);
    const other = await context.newPage();
    await other.goto("./");
    await untilOnNextBuild(other);
    const html = readFileSync(join(site.folder, "index.html"), "utf8");
    const [, revision] = /data-revision="(\w+)"/.exec(html);
    await other.evaluate(tidy, revision);
    // The tab that asked may have left the game by the time that tabs are counted.
    await other.goto("icon.svg");
    await other.evaluate(tidy, revision);
    expect(await isStored(other, oldScript)).toBe(true);

    await page.bringToFront();
    await askForHint(phone);
    await page.evaluate(() => location.assign("#snake"));
    await expect(page.locator(".play.snake canvas")).toBeVisible();
    expect(await hasNextBuild(page)).toBe(false);
    await page.evaluate(() => location.assign("#"));
    await untilOnNextBuild(page);
  });

  test("an open sheet holds an update back until it is closed", async ({ page, phone }) => {
    await phone.press("Back");
    await phone.press("Settings");
    await expect(offlineStatus(page)).toHaveText("Ready to play offline.");
    await receiveUpdate(phone);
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
    await receiveUpdate(phone);
    await page.getByRole("link", { name: "Sokoban" }).tap();
    await expect(phone.counter("moves")).toHaveText("1");
  });

  test("a half-finished upload is refused, and taken up once it is whole", async ({
    page,
    phone,
    site,
    host,
    nextBuild,
  }) => {
    const script = join(site.folder, solverScript(site));
    const html = join(site.folder, "index.html");
    const halfUploads = {
      "a script missing": () => rmSync(script),
      "a script cut short": () => truncateSync(script, 100),
      "the old page": () => copyFileSync("dist/index.html", html),
      "the page cut short": () => truncateSync(html, 2000),
    };
    for (const [fault, spoil] of Object.entries(halfUploads)) {
      spoil();
      expect(await tryInstall(page), fault).toBe("redundant");
      site.publish(nextBuild);
    }
    host.isHanging = true;
    await phone.reload();
    await askForHint(phone);
    expect(await hasNextBuild(page)).toBe(false);

    host.mend();
    await receiveUpdate(phone);
    await host.stop(page);
    await phone.press("Back");
    await untilOnNextBuild(page);
    await phone.open(YARD);
    await askForHint(phone);
  });
});

test("a tab of f425efb plays on through an update, and then moves to it", async ({
  page,
  site,
  host,
  context,
}) => {
  const isUpdated = (page: Page) => expect(page.locator("[data-revision]")).toBeAttached();
  // The fixture lacks the solvers, so this tab logs errors that the `phone` fixture would refuse.
  const old = new Phone(page);
  site.publishRelease("f425efb");
  await old.open("slide?size=4x4");
  await untilKeptOffline(old.page);
  await old.page.keyboard.type("sdwa");
  await old.saved();
  const moves = await old.counter("moves").textContent();
  expect(Number(moves)).toBeGreaterThan(0);

  site.publish("dist");
  const fresh = new Phone(await context.newPage());
  await fresh.page.goto("./");
  await isUpdated(fresh.page);
  await fresh.open("slide");
  await expect(fresh.counter("moves")).toHaveText(moves);
  await fresh.page.close();

  // Snake's files have left the server, and only the old release's cache has them.
  await old.page.evaluate(() => location.assign("#snake"));
  await expect(old.page.locator(".play.snake canvas")).toBeVisible();
  await expect(old.page.locator("[data-revision]")).toHaveCount(0);

  await old.page.evaluate(() => location.assign("#"));
  await isUpdated(old.page);
  await expect
    .poll(() => old.page.evaluate(() => caches.keys()))
    .toEqual([expect.stringMatching(/^workbox/)]);
  await host.stop(old.page);
  await old.open("slide");
  await expect(old.counter("moves")).toHaveText(moves);
});
