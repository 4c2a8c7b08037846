// `localStorage`, guarded: any touch of it can throw. What it refuses is kept in memory.
import { reportTrouble } from "./trouble";

export const PREFIX = "fairsquare.";

const unsaved = new Map<string, string>();

function attempt<Result>(access: () => Result): Result | undefined {
  try {
    return access();
  } catch {
    reportTrouble("unavailable");
    return undefined;
  }
}

export const local = {
  read(key: string): string | undefined {
    return unsaved.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined;
  },

  /** Returns whether the text will outlast this visit. */
  write(key: string, text: string): boolean {
    unsaved.set(key, text);
    attempt(() => {
      localStorage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    });
    return !unsaved.has(key);
  },

  remove(key: string): void {
    unsaved.delete(key);
    attempt(() => localStorage.removeItem(PREFIX + key));
  },

  keys(): string[] {
    const ours = (attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    return [...new Set([...ours, ...unsaved.keys()])];
  },
};

/**
 * Calls back when another tab may have stored something. A hidden tab waits until it is seen,
 * since reading can set an entry aside, which the player must be there to hear of.
 */
export function onOtherTab(callback: () => void, signal?: AbortSignal): void {
  const options = signal && { signal };
  const callIfSeen = () => document.hidden || callback();
  addEventListener("storage", callIfSeen, options);
  document.addEventListener("visibilitychange", callIfSeen, options);
}
