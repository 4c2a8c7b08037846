// Every screen passes axe in both themes, and is whole at 200% text on the smallest phone,
// upright and on its side. The everyday ones are whole in Chinese too.
import { expectNoViolations } from "./support/axe";
import { faultsOn } from "./support/legibility";
import { expect, test } from "./support/phone";
import { goToScreen, screens } from "./support/screens";

const UPRIGHT = { width: 320, height: 520 };
const ON_ITS_SIDE = { width: 568, height: 320 };

test.use({ reducedMotion: "reduce" });

async function expectWhole(phone, language) {
  const { page } = phone;
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  for (const viewport of [ON_ITS_SIDE, UPRIGHT]) {
    await page.setViewportSize(viewport);
    await phone.laidOut();
    expect.soft(await faultsOn(page), `${language} at ${viewport.width} wide`).toEqual([]);
  }
}

/** Makes this a device that has chosen a language and has never played. */
async function startAfreshIn(page, language) {
  await page.goto("manifest.webmanifest");
  await page.evaluate(async (value) => {
    localStorage.clear();
    localStorage["fairsquare.setting.language"] = JSON.stringify({ version: 1, value });
    await new Promise((resolve) => {
      indexedDB.deleteDatabase("fairsquare").onsuccess = resolve;
    });
  }, language);
}

for (const [name, screen] of Object.entries(screens)) {
  test(`${name} passes axe, and is whole at 200% text`, async ({ phone, page }) => {
    const way = await goToScreen(phone, screen);
    await expectNoViolations(page, "light");
    await page.emulateMedia({ colorScheme: "dark" });
    await expect(page.locator("html")).toHaveCSS("color-scheme", /dark/);
    await expectNoViolations(page, "dark", ["color-contrast", "link-in-text-block"]);
    await expectWhole(phone, "en");
    await expectNoViolations(page, "cramped", ["scrollable-region-focusable"]);

    for (const language of screen.isEveryday ? ["zh", "zh-Hant"] : []) {
      await startAfreshIn(page, language);
      await page.setViewportSize(test.info().project.use.viewport);
      await goToScreen(phone, way);
      await expect(page.locator("html")).toHaveAttribute("lang", new RegExp(`^${language}`));
      await expectWhole(phone, language);
    }
  });
}
