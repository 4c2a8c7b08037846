// The addresses of what is kept on this device. None of them means anything on another.

/** Then `<game>/<key of a stored race>`. */
export const RACING = "racing/";
/** Then a slot's key, and for a recorded result `/` and its time. */
export const WATCH = "watch/";
/** The same as `WATCH`, but it opens at a turning point even after a win. */
export const REVIEW = "review/";
/** Then `<game>/<topic>`. This one is the same on every device. */
export const LEARN = "learn/";
export const PRACTICE = "practice";
/** Then `<game>/<key of a draft>`. */
export const MAKE = "make/";
/** Alone, or then `/<game>`, or then `/<game>/<mode>`. */
export const HISTORY = "records";

export function racingAddress(game: string, raceKey: string): string {
  return `${RACING}${game}/${raceKey}`;
}

export function raceKeyOf(address: string): string | undefined {
  return address.startsWith(RACING) ? address.split("/").at(-1) : undefined;
}

export function watchAddress(slotKey: string, at?: number): string {
  return `${WATCH}${slotKey}${at === undefined ? "" : `/${at}`}`;
}

export function historyAddress(game: string, mode?: string): string {
  return `${HISTORY}/${game}${mode === undefined ? "" : `/${encodeURIComponent(mode)}`}`;
}
