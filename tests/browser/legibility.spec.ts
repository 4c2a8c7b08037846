// Large text on a narrow phone, in each language, and colours that the browser overrides.
import { doubleTheText, faultsOn } from "./support/legibility";
import { expect, test } from "./support/phone";

for (const locale of ["en-GB", "zh-CN", "zh-TW"]) {
  for (const viewport of [
    { width: 320, height: 520 },
    { width: 568, height: 320 },
  ]) {
    test.describe(`${locale} at 200% and ${viewport.width} wide`, () => {
      test.use({ locale, viewport, reducedMotion: "reduce" });

      test("no text is cut and no control hidden", async ({ phone, page }) => {
        test.slow();
        await doubleTheText(page);
        const check = async (where) => {
          await phone.laidOut();
          expect.soft(await faultsOn(page), where).toEqual([]);
        };
        const checkSheet = async (opener, where) => {
          await opener.dispatchEvent("click");
          await page.getByRole("dialog").waitFor();
          await check(where);
          await page.keyboard.press("Escape");
          await page.locator("dialog").waitFor({ state: "detached" });
        };

        for (const name of ["mines", "slide", "snake", "sokoban"]) {
          await phone.open(name);
          await check(name);
          await checkSheet(page.locator(".modes"), `${name} modes`);
          await checkSheet(page.locator(".toolbar button").last(), `${name} menu`);
        }
        await page.keyboard.press("h");
        await phone.card.getByRole("button").nth(1).waitFor();
        await check("a hint");
        await phone.card.getByRole("button").nth(1).tap();
        await page.locator(".card.result").waitFor();
        await check("a level won");
        await page.locator(".modes").tap();
        for (const tab of [1, 2]) {
          await page.locator(".levels > fieldset input").nth(tab).tap();
          await page
            .locator(tab === 1 ? ".levels .holder button" : ".levels textarea")
            .first()
            .waitFor();
          await check(`tab ${tab} of Levels`);
        }

        await phone.open("mines?size=5x3&start=0&layout=0014");
        await phone.tap(1, 2);
        await page.locator(".card.bad").waitFor();
        await check("a loss");
        await phone.open("snake?size=6x6&step=10&bonus=on&maze=none");
        await page.keyboard.press("ArrowUp");
        await phone.card.waitFor();
        await check("a crash");
        await phone.open("slide");
        await checkSheet(page.locator(".toolbar button").nth(4), "pictures");

        for (const address of ["daily", "records", "records/sokoban/campaign", "challenges", ""]) {
          await page.goto("about:blank");
          await page.goto(`#${address}`);
          await page.locator("#app main").waitFor();
          await check(address || "home");
        }
        for (const [place, opener] of (await page.locator("nav button").all()).entries()) {
          await checkSheet(opener, `sheet ${place} of home`);
        }
      });
    });
  }
}

test("with forced colours, a switch, a choice and Flag each show their state", async ({
  phone,
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  const expectToChange = async (shown, change) => {
    const picture = async () => {
      await page.evaluate(() => document.activeElement.blur());
      return (await shown.screenshot()).toString("base64");
    };
    const before = await picture();
    await change();
    await expect.poll(picture).not.toBe(before);
  };
  await phone.open("mines");
  await expectToChange(page.getByRole("button", { name: "Flag" }), () => page.keyboard.press("m"));
  await phone.choose("Settings");
  for (const control of [
    page.getByRole("switch").first(),
    page.getByRole("radio", { name: "Light" }),
  ]) {
    await expectToChange(control, () => control.dispatchEvent("click"));
  }
});

test("a browser's forced dark mode leaves the Light theme light", async ({ phone, page }) => {
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await phone.open("mines");
  await phone.choose("Settings");
  await page.getByRole("radio", { name: "Light" }).tap();
  await phone.press("Close");
  const header = async () => (await page.locator(".bar").screenshot()).toString("base64");
  await page.evaluate(() => document.activeElement.blur());
  const before = await header();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await phone.laidOut();
  expect(await header()).toBe(before);
});
