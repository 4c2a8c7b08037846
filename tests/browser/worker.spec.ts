import { YARD } from "./support/boards";
import { expect, test } from "./support/phone";

/** Serves this script in place of the first workers that the page starts, and counts them. */
async function sabotage(context, script, times?) {
  const served = { count: 0 };
  const answer = (route) => {
    served.count += 1;
    return route.fulfill({ contentType: "text/javascript", body: script });
  };
  await context.route(/worker-.*\.js$/, answer, { times });
  return served;
}

const CRASH = "onmessage = () => { throw new Error('crash'); };";

test("a crashed worker is replaced, and the hint still comes", async ({ phone, context }) => {
  const crashed = await sabotage(context, CRASH, 1);
  await phone.open(YARD);
  await phone.press("Hint");
  await expect(phone.card).toContainText("can still be solved");
  expect(crashed.count).toBe(1);
});

test("a stuck worker is replaced, and the hint still comes", async ({ phone, page, context }) => {
  const stuck = await sabotage(context, "onmessage = () => {};", 1);
  await page.clock.install();
  await phone.open(YARD);
  const started = page.waitForEvent("worker");
  await phone.press("Hint");
  await started;
  await page.clock.fastForward(60_000);
  await expect(phone.card).toContainText("can still be solved");
  expect(stuck.count).toBe(1);
});

test("when every worker fails the player is told, and plays on", async ({ phone, context }) => {
  await sabotage(context, CRASH);
  await phone.open(YARD);
  await phone.press("Hint");
  await expect(phone.card).toContainText("could not finish thinking");
  await context.unrouteAll();
  await phone.swipe("right");
  await expect(phone.counter("moves")).toHaveText("1");
  await phone.press("Hint");
  await expect(phone.card).toContainText("can still be solved");
});
