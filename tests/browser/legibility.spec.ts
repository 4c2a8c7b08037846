// Colours that the browser overrides.
import { expect, test } from "./support/phone";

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
