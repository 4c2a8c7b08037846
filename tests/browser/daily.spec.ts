import { goHome } from "./support/boards";
import { expect, Phone, test } from "./support/phone";

const CHRISTMAS_NOON = "2026-12-25T12:00:00Z";

test.use({ timezoneId: "Europe/London" });

async function openDaily(phone, name) {
  await phone.page.goto("#daily");
  await phone.page.getByRole("link", { name }).tap();
  await phone.ready();
}

/** Runs the snake into a wall, the quickest way to finish one of the four. */
async function finishSnake(phone) {
  await openDaily(phone, "Snake");
  await phone.swipe("up");
  await expect.poll(async () => (await phone.game()).status()).toBe("lost");
  await goHome(phone.page);
}

/** Stores finished days, each with its minutes ahead of UTC. */
function storeDays(page, days) {
  return page.addInitScript((zones) => {
    for (const [date, zone] of Object.entries(zones)) {
      const value = { zone, games: { snake: { score: 3, isAssisted: false } } };
      localStorage.setItem(`fairsquare.daily.${date}`, JSON.stringify({ version: 1, value }));
    }
  }, days);
}

test("a date has the same four deals on every device", async ({ phone, browser, baseURL }) => {
  const abroad = await browser.newContext({ baseURL, timezoneId: "Asia/Shanghai", hasTouch: true });
  const other = new Phone(await abroad.newPage());
  for (const name of ["mines", "sokoban", "slide", "snake"]) {
    const deals = [];
    for (const [device, date] of [
      [phone, "12-25"],
      [other, "12-25"],
      [phone, "12-26"],
    ]) {
      await device.open(`daily/2026-${date}/${name}`);
      deals.push((await device.game()).id());
    }
    expect(deals[1]).toBe(deals[0]);
    expect(deals[2]).not.toBe(deals[0]);
  }
  await abroad.close();
});

test("finishing one extends the streak, and the shared result spoils nothing", async ({
  phone,
  page,
}) => {
  await page.clock.setSystemTime(CHRISTMAS_NOON);
  await storeDays(page, { "2026-12-22": 0, "2026-12-24": 0 });
  await finishSnake(phone);
  await expect(page.locator(".banner")).toContainText("1 of 4 done · 2-day streak");
  await page.locator(".banner").tap();
  await phone.press("Share result");
  await expect(page.getByRole("textbox")).toHaveValue(
    /^Fairsquare 2026-12-25\nMinesweeper –\nSokoban –\nSlide –\nSnake ✓ \d.*\n2-day streak\nhttp\S+#daily$/,
  );
});

test("a game begun before midnight counts for its own day", async ({ phone, page }) => {
  await page.clock.setSystemTime("2026-12-25T23:50:00Z");
  await openDaily(phone, "Snake");
  const dealt = (await phone.game()).id();
  await page.clock.setSystemTime("2026-12-26T00:01:00Z");
  await phone.reload();
  expect((await phone.game()).id()).toBe(dealt);
  await phone.swipe("up");
  await expect.poll(async () => (await phone.game()).status()).toBe("lost");
  await goHome(page);
  await expect(page.locator(".banner")).toContainText("0 of 4 done · 1-day streak");
  await page.locator(".banner").tap();
  await phone.press("Share that day’s result");
  await expect(page.getByRole("textbox")).toHaveValue(/^Fairsquare 2026-12-25\n.*Snake ✓/s);
});

// After midnight, and with the date put back as a flight west does.
for (const now of ["2026-12-26T00:01:00Z", "2026-12-24T23:00:00Z"]) {
  test(`a game left unfinished is offered under its own date on ${now}`, async ({
    phone,
    page,
  }) => {
    await page.clock.setSystemTime("2026-12-25T23:50:00Z");
    await openDaily(phone, "Slide");
    await phone.swipe("up", "left", "down", "right");
    const underway = await phone.text();
    await page.clock.setSystemTime(now);
    await phone.open("slide?size=3x3&seed=1");
    await phone.choose("Earlier games");
    await expect(page.getByRole("dialog")).toContainText("Daily · Friday, December 25");
    await page.goto("#daily");
    await expect(page.getByRole("heading", { level: 2 })).toHaveText("Friday, December 25");
    await page.getByRole("link", { name: "Slide Continue" }).tap();
    await phone.ready();
    expect(await phone.text()).toBe(underway);
  });
}

test("a daily's board, reached by a link, is the same game and counts for the day", async ({
  phone,
  page,
}) => {
  await page.clock.setSystemTime(CHRISTMAS_NOON);
  await phone.open("slide?size=4x4&seed=20261225");
  await phone.swipe("up", "left", "down", "right");
  const underway = await phone.text();
  await openDaily(phone, "Slide");
  expect(await phone.text()).toBe(underway);
  await expect(page.locator(".modes")).toContainText("Daily");
});
