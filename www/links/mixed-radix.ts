// Small whole numbers in few letters and digits. Each is one digit of a large number, in a base of
// its own, so a reader must ask for the same bases in the same order as the writer gave them.

const LETTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const LETTER_BASE = BigInt(LETTERS.length);

/** A value, and the number of values that its place can hold. */
export type Digit = readonly [value: number, base: number];

export function flag(isSet: boolean): Digit {
  return [Number(isSet), 2];
}

/** A value too large for its place is written as the largest that fits. */
export function writeDigits(digits: readonly Digit[]): string {
  let whole = 0n;
  for (const [value, base] of [...digits].reverse()) {
    whole = whole * BigInt(base) + BigInt(Math.max(0, Math.min(Math.floor(value), base - 1)));
  }
  let text = "";
  for (; whole > 0n; whole /= LETTER_BASE) text = LETTERS[Number(whole % LETTER_BASE)] + text;
  return text;
}

export class DigitReader {
  #rest = 0n;

  constructor(text: string) {
    for (const letter of text) {
      this.#rest = this.#rest * LETTER_BASE + BigInt(Math.max(0, LETTERS.indexOf(letter)));
    }
  }

  get isAtEnd(): boolean {
    return this.#rest === 0n;
  }

  next(base: number): number {
    const value = this.#rest % BigInt(base);
    this.#rest /= BigInt(base);
    return Number(value);
  }

  flag(): boolean {
    return this.next(2) === 1;
  }
}
