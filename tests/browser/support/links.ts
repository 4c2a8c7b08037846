// Links that a player sends, and text that a player opens.
import type { Phone } from "./phone";

/** Leaves the sheet open. */
export async function sharedLink(phone: Phone, kind: string): Promise<string> {
  await phone.choose("Share");
  await phone.press(kind);
  return phone.page.getByRole("textbox", { name: kind }).inputValue();
}

/** Begins on home. */
export async function openText(phone: Phone, text: string): Promise<void> {
  await phone.openSheet("Open");
  await phone.page.getByRole("textbox").fill(text);
  await phone.press("Open");
}
