// A copy of the site on a server of its own, which a test can stop or publish to.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { build } from "vite";
import { type RunningServer, startServer } from "../../../npm/server";
import { expect as phoneExpect, test as phoneTest } from "./phone";

/** Storing a whole copy is slow on a busy machine. */
export const expect = phoneExpect.configure({ timeout: 38_000 });

class Site {
  readonly folder = mkdtempSync(join(tmpdir(), "fairsquare-"));
  server: RunningServer | undefined;

  /** Replaces every file, as a deployment does. */
  publish(build: string): void {
    this.#empty();
    cpSync(build, this.folder, { recursive: true });
  }

  /** Publishes the site as an earlier commit built it. */
  publishRelease(commit: string): void {
    this.#empty();
    const files = unzipSync(readFileSync(`tests/fixtures/site-${commit}.zip`));
    for (const [name, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(this.folder, name)), { recursive: true });
      writeFileSync(join(this.folder, name), bytes);
    }
  }

  #empty(): void {
    for (const name of readdirSync(this.folder))
      rmSync(join(this.folder, name), { recursive: true });
  }

  /** The path of the one file under `assets/` whose name matches. */
  asset(pattern: RegExp): string {
    const names = readdirSync(join(this.folder, "assets")).filter((name) => pattern.test(name));
    expect(names, String(pattern)).toHaveLength(1);
    return `assets/${names[0]}`;
  }

  async stop(page: Page): Promise<void> {
    await this.server.close();
    this.server = undefined;
    await emptyHttpCache(page);
  }
}

export const test = phoneTest.extend<{ site: Site; nextBuild: string }>({
  serviceWorkers: "allow",
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  site: async ({}, use, testInfo) => {
    testInfo.slow();
    const site = new Site();
    site.publish("dist");
    site.server = await startServer({ site: site.folder, host: "127.0.0.1", port: 0 });
    await use(site);
    await site.server?.close();
    rmSync(site.folder, { recursive: true });
  },
  baseURL: ({ site }, use) => use(site.server.url),
  // The folder of a second real build, in which every script differs. A run builds it once.
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  nextBuild: async ({}, use, testInfo) => {
    const outDir = join(testInfo.project.outputDir, "next-build");
    const isFirstToAsk = mkdirSync(outDir, { recursive: true }) !== undefined;
    if (isFirstToAsk) await buildMarked(outDir);
    await expect.poll(() => existsSync(join(outDir, "sw.js"))).toBe(true);
    await use(outDir);
  },
});

async function buildMarked(outDir: string): Promise<void> {
  const mark = { name: "mark", renderChunk: (code) => `globalThis.isNextBuild = true;${code}` };
  await build({
    configFile: "www/build/site.config.ts",
    logLevel: "error",
    build: { outDir },
    plugins: [mark],
    worker: { plugins: () => [mark] },
  });
}

/** True as soon as any one script of the next build has run in the page. */
export function hasNextBuild(page: Page): Promise<boolean> {
  return page.evaluate(() => "isNextBuild" in globalThis);
}

/** It could otherwise stand in for the service worker. */
export async function emptyHttpCache(page: Page): Promise<void> {
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

/** Waits until a service worker serves the page, which it does once its build is stored. */
export async function untilKeptOffline(page: Page): Promise<void> {
  await page.waitForFunction(
    () => navigator.serviceWorker.controller?.state === "activated",
    null,
    { polling: 100 },
  );
}

/** What Settings says of the offline copy. */
export function offlineStatus(page: Page): Locator {
  return page.locator(".offline-status").getByRole("status");
}
