// Telling a file that a deploy has removed from a bad connection.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { build } from "vite";
import { test } from "./support/host";
import { expect, untilKeptOffline } from "./support/site";

let script: string;

test.beforeAll(async () => {
  const lib = { entry: "www/offline/deploy.ts", name: "deploy", formats: ["iife"] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { lib, write: false },
  });
  script = output[0].code;
});

const wasRemovedByDeploy = (page: Page) =>
  page.evaluate(
    `${script}; deploy.asOutdatedIfRedeployed(new TypeError()).then(({ code }) => code === "outdated")`,
  );

for (const serviceWorkers of ["allow", "block"] as const) {
  test.describe(`with service workers set to ${serviceWorkers}`, () => {
    test.use({ serviceWorkers });

    test("only another build on the server is a deploy", async ({
      page,
      site,
      host,
      nextBuild,
    }) => {
      await page.goto("#records");
      if (serviceWorkers === "allow") await untilKeptOffline(page);
      expect(await wasRemovedByDeploy(page), "the same build").toBe(false);
      site.publish(nextBuild);
      expect(await wasRemovedByDeploy(page), "the next build").toBe(true);
      writeFileSync(join(site.folder, "index.html"), "<p>Sign in to this network</p>");
      expect(await wasRemovedByDeploy(page), "a page that is not ours").toBe(false);
      site.publish(nextBuild);
      host.close();
      expect(await wasRemovedByDeploy(page), "no connection").toBe(false);
    });
  });
}
