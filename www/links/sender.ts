// What a link says of the person who sent it.

export interface Sender {
  /** Ten hexadecimal digits, chosen at random by their device. */
  readonly id: string;
  /** The name, which may be empty. */
  readonly name: string;
}

export const ID_DIGITS = 10;
export const LONGEST_NAME = 24;

export function randomId(): string {
  const digits = crypto.getRandomValues(new Uint8Array(ID_DIGITS));
  return Array.from(digits, (digit) => (digit % 16).toString(16)).join("");
}

/** Drops what could break a line, or turn round the text that follows the name. */
export function tidyName(name: string): string {
  const shown = name.replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu, "").trimStart();
  return [...shown].slice(0, LONGEST_NAME).join("").trimEnd();
}
