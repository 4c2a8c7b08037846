// Every screen that lies behind a game's board, where it is most cramped.
import { expectNoViolations } from "./support/axe";
import { doubleTheText, faultsOn } from "./support/legibility";
import { expect, test } from "./support/phone";
import { followWay, screens } from "./support/screens";

test.use({
  viewport: { width: 320, height: 568 },
  colorScheme: "dark",
  reducedMotion: "reduce",
});

for (const [name, screen] of Object.entries(screens)) {
  test(`${name} passes axe, and is whole at 200% text`, async ({ phone, page }) => {
    await doubleTheText(page);
    await followWay(phone, screen);
    await expectNoViolations(page, name);
    expect(await faultsOn(page)).toEqual([]);
  });
}
