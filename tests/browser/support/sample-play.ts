// A little play that needs both engines and a lazily loaded script.
import { expect, type Phone } from "./phone";

export async function askForHint(phone: Phone): Promise<void> {
  await phone.press("Hint");
  await expect(phone.card).toContainText("can still be solved");
}

export async function stepOnce(phone: Phone): Promise<void> {
  const before = await phone.text();
  await phone.swipe("right");
  await expect.poll(() => phone.text()).not.toBe(before);
}
