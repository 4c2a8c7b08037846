// The rule for two copies of one stored thing. If one continues the other they are joined, and
// otherwise both stay. Each kind says only how its own copies join.
import type { Entries } from "./entries";
import { type Format, hashOf } from "./format";

/** One kind of thing that a player keeps. The registry lists them all. */
export interface Kind<Value> extends Format<Value> {
  /**
   * Adds a backup's copy to the one here, from which it takes nothing away. It gives `here` if
   * that holds it already, and nothing if both must stay.
   */
  merge(here: Value, other: Value): Value | undefined;
  /** The same for the player's own change, where that may also replace or remove. */
  update?(here: Value, next: Value): Value | undefined;
  /** The key that all copies of one thing began with. A kind needs it if both can stay. */
  familyOf?(key: string): string;
  /** What a player would count in an entry, by id, or else it is one thing. `null` is removed. */
  things?(value: Value): Record<string, unknown>;
  /** The kind whose entry this one completes, under the same key. They travel together. */
  readonly partOf?: Kind<unknown>;
}

/** The `familyOf` of a kind whose own keys have no `_`. */
export function originalKey(key: string): string {
  return key.replace(/_.*/, "");
}

/** Where a copy goes among the stored copies of the same thing, and what is then there. */
export function placeCopy<Value>(
  kind: Kind<Value>,
  family: ReadonlyMap<string, Value>,
  key: string,
  copy: Value,
): [key: string, value: Value] {
  let joined: [string, Value] | undefined;
  for (const [storedKey, here] of family) {
    const merged = kind.merge(here, copy);
    if (merged === here) return [storedKey, here];
    if (merged !== undefined && (!joined || storedKey === key)) joined = [storedKey, merged];
  }
  if (joined) return joined;
  let freeKey = key;
  while (family.has(freeKey)) {
    freeKey = `${originalKey(key)}_${hashOf(freeKey + JSON.stringify(copy)).toString(36)}`;
  }
  return [freeKey, copy];
}

/** Stores the player's own change. If both copies stay, theirs keeps the key that they are using. */
export async function updateEntry<Value>(
  entries: Entries,
  kind: Kind<Value>,
  key: string,
  next: Value,
): Promise<void> {
  const here = await entries.get(kind, key);
  if (here === undefined) return entries.set(kind, key, next);
  const updated = (kind.update ?? kind.merge)(here, next);
  if (updated !== undefined) return entries.set(kind, key, updated);
  const family = await entries.all(kind, kind.familyOf?.(key) ?? key);
  const [otherKey, placed] = placeCopy(kind, family, key, next);
  await entries.set(kind, otherKey, here);
  await entries.set(kind, key, placed);
}

/** Joins two records, and the values of the keys that they share. */
export function mergeRecords<Value>(
  here: Record<string, Value>,
  other: Record<string, Value>,
  merge: (here: Value, other: Value) => Value,
): Record<string, Value> {
  const merged = { ...here };
  for (const [key, value] of Object.entries(other)) {
    const old = here[key];
    merged[key] = old === undefined ? value : merge(old, value);
  }
  return merged;
}

export function union<Item>(here: readonly Item[], other: readonly Item[]): Item[] {
  return [...new Set([...here, ...other])];
}
