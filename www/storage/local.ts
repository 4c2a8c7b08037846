// `localStorage`, guarded: any touch of it can throw. It holds settings, and changes on their
// way to the database.

const PREFIX = "fairsquare.";

/** Our entries whose keys match. Throws where storage is blocked. */
export function readLocal(pattern: RegExp): Record<string, string> {
  const entries: Record<string, string> = {};
  for (const fullKey of Object.keys(localStorage)) {
    const key = ownKey(fullKey);
    if (key && pattern.test(key)) entries[key] = localStorage.getItem(fullKey) ?? "";
  }
  return entries;
}

function ownKey(fullKey: string | null): string | undefined {
  return fullKey?.startsWith(PREFIX) ? fullKey.slice(PREFIX.length) : undefined;
}

/** Returns whether it was stored. */
export function writeLocal(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** Removes these entries, except any that another tab has written since. */
export function removeLocal(entries: Readonly<Record<string, string>>): void {
  try {
    for (const [key, text] of Object.entries(entries)) {
      if (localStorage.getItem(PREFIX + key) === text) localStorage.removeItem(PREFIX + key);
    }
  } catch {
    // Where it is blocked, nothing was stored.
  }
}
