// Links that a player sends, and text that a player opens.
import type { Phone } from "./phone";
import { messageAs, sharedBy, takeShares } from "./races";

export async function sharedLink(phone: Phone, kind: string): Promise<string> {
  await phone.choose("Share");
  return sharedBy(phone, kind);
}

/** The link that sends the Slide on the screen as a gift. */
export async function giftLink(phone: Phone, message: string): Promise<string> {
  await takeShares(phone.page);
  await phone.choose("Send as a gift");
  await phone.page.getByRole("textbox", { name: "message" }).fill(message);
  return sharedBy(phone, "Send link");
}

/** Begins on the day's screen. */
export async function dayLink(phone: Phone): Promise<string> {
  const message = await messageAs(phone, "Copy, QR code or picture", "");
  return message.split("\n").at(-1);
}

/** Begins on home. */
export async function openText(phone: Phone, text: string): Promise<void> {
  await phone.openSheet("Open");
  await phone.page.getByRole("textbox").fill(text);
  await phone.press("Open");
}
