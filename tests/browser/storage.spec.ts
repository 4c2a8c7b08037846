import { goHome, NEARLY_SOLVED, stored, winYard, YARD } from "./support/boards";
import { expect, Phone, test } from "./support/phone";

const faults = {
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  blocked: () => {
    const refuse = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get: refuse }, indexedDB: { get: refuse } });
  },
};

for (const [state, breakStorage] of Object.entries(faults)) {
  test(`with storage ${state}, play goes on and the player is told once`, async ({
    phone,
    page,
  }) => {
    await page.clock.install();
    await page.addInitScript(breakStorage);
    await phone.open(YARD);
    await expect(page.getByRole("alert")).toContainText("Storage is full or blocked");
    await page.clock.fastForward(60_000);
    await phone.swipe("right");
    await goHome(page);
    await page.getByRole("link", { name: "Sokoban Continue" }).tap();
    await phone.ready();
    await phone.swipe("right");
    await phone.swipe("right");
    await expect(phone.card).toContainText("Solved");
    expect(await phone.alerts()).toEqual([]);
  });
}

test("a warning about storage is not pushed away by the next message", async ({ phone, page }) => {
  await phone.open(YARD);
  await phone.swipe("down");
  await phone.saved();
  await page.evaluate(faults.full);
  await phone.press("Restart");
  await expect(page.getByRole("alert")).toContainText(["Storage is full", "Started afresh"]);
  await phone.press("Menu");
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveText([/Storage is full/]);
});

const damages = {
  "cut short": (text) => text.slice(0, 60),
  "holding an illegal move": (text) => text.replace("moves d", "moves l"),
  "from a newer engine": (text) => text.replace("fairsquare 2", "fairsquare 3"),
  "from a newer page": (text) => text.replace('"version":1', '"version":2'),
};

for (const [what, damage] of Object.entries(damages)) {
  test(`a save ${what} is set aside whole, and the games still open`, async ({ phone, page }) => {
    await phone.open(YARD);
    await phone.swipe("down");
    await goHome(page);
    const [key, text] = Object.entries(await stored(page)).find(([name]) =>
      name.includes(".save."),
    );
    const damaged = damage(text);
    expect(damaged).not.toBe(text);
    await page.evaluate((entry) => localStorage.setItem(...entry), [key, damaged]);

    await phone.open("sokoban");
    await expect(page.getByRole("alert")).toContainText("set aside");
    await phone.swipe("up", "left", "down", "right");
    await phone.open(NEARLY_SOLVED);
    expect(Object.values(await stored(page))).toContain(damaged);
  });
}

test("two tabs keep each other's records", async ({ phone, page, context }) => {
  const second = new Phone(await context.newPage());
  await phone.open(NEARLY_SOLVED);
  await second.open("slide?board=1%202%203/4%205%200/7%208%206");
  await second.swipe("up");
  await page.bringToFront();
  await phone.swipe("left");
  await page.goto("#records");
  await expect(page.locator(".slide .figures")).toContainText("2 played2 won0 assisted");
});

test("a tab shows the results, theme and language of another", async ({ page, context }) => {
  await page.goto("./");
  await page.locator(".home").waitFor();
  const second = new Phone(await context.newPage());
  await second.open(NEARLY_SOLVED);
  await second.swipe("left");
  await expect(page.locator("a.slide")).toContainText("1 won");
  await second.choose("Settings");
  await second.page.getByRole("radio", { name: "Dark" }).check();
  await second.page.getByRole("radio", { name: "简体中文" }).click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("a.slide")).toContainText("拼图");
});

test("a game won again in fewer moves keeps the better win", async ({ phone, page }) => {
  await phone.open("slide?board=1,2,3/4,0,6/7,5,8");
  for (const key of "dawazzzzwa") await page.keyboard.press(key);
  await expect(phone.card).toContainText("Solved in 2 moves");
  await page.goto("#records");
  await expect(page.locator(".slide .figures")).toHaveText("1 played1 won0 assisted2 moves best");
});

test("two tabs on one game follow each other", async ({ phone, page, context }) => {
  const second = new Phone(await context.newPage());
  await phone.open(YARD);
  await second.open(YARD);
  await second.swipe("down", "right");
  await second.page.close();
  await expect(phone.counter("moves")).toHaveText("2");
  await page.bringToFront();
  await phone.reload();
  await expect(phone.counter("moves")).toHaveText("2");
});

test("records count each game once, and an assisted one sets no best", async ({ phone, page }) => {
  await phone.open(NEARLY_SOLVED);
  await phone.press("Hint");
  await expect.poll(async () => (await phone.game()).save()).toContain("assisted true");
  await phone.swipe("left");
  await phone.open("slide?board=1%202%203/4%200%206/7%205%208");
  await phone.swipe("up", "left");
  await phone.press("Undo");
  await phone.swipe("left");
  await phone.open(YARD);
  await winYard(phone);

  await page.goto("#records");
  await expect(page.locator(".slide .figures")).toHaveText("2 played2 won1 assisted2 moves best");
  await expect(page.locator(".slide").getByRole("img")).toHaveAccessibleName(
    "Latest results: 1 move (assisted), 2 moves",
  );
  await expect(page.locator(".sokoban .figures")).toContainText("1 played1 won");
});

test("a move and its result are kept if the page goes before their frame", async ({
  phone,
  page,
}) => {
  await phone.open(NEARLY_SOLVED);
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
  });
  await page.keyboard.press("ArrowLeft");
  await page.goto("about:blank");
  await page.goto("#");
  await expect(page.locator("a.slide")).toContainText("1 won");
  await phone.open("slide");
  expect((await phone.game()).status()).toBe("won");
});
