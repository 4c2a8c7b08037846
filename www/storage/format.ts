// Everything stored is JSON, wrapped with the version of its own format.
import { type GenericSchema, is } from "valibot";

/** How one kind of value is stored. */
export interface Format<Value> {
  /** The first part of its keys. It is stored, so it never changes. */
  readonly name: string;
  readonly version: number;
  readonly schema: GenericSchema<Value>;
  /** Turns a value of an earlier version into one of this version. It may throw on a bad one. */
  upgrade?(old: never, version: number): unknown;
}

export type Reading<Value> = { readonly value: Value } | { readonly fault: "newer" | "damaged" };

export function wrap(format: Pick<Format<unknown>, "version">, value: unknown): string {
  return JSON.stringify({ version: format.version, value });
}

export function unwrap<Value>(format: Format<Value>, text: string): Reading<Value> {
  try {
    const { version, value } = JSON.parse(text);
    return readValue(format, version, value);
  } catch {
    // It is not JSON, or not what its version had.
    return { fault: "damaged" };
  }
}

export function readValue<Value>(
  format: Format<Value>,
  version: number,
  stored: unknown,
): Reading<Value> {
  if (version > format.version) return { fault: "newer" };
  const value = version === format.version ? stored : format.upgrade?.(stored as never, version);
  return is(format.schema, value) ? { value } : { fault: "damaged" };
}

/** A key of its own for a new entry. It begins with the time, in eight digits of base 36. */
export function uniqueKey(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
}

export function timeOfUniqueKey(key: string): number {
  return Number.parseInt(key.slice(0, 8), 36);
}

/** A short hash, the same for the same text. FNV-1a, since plain http has no `crypto.subtle`. */
export function hashOf(text: string, start = 0x811c9dc5): number {
  let hash = start;
  for (let place = 0; place < text.length; place++) {
    hash = Math.imul(hash ^ text.charCodeAt(place), 0x01000193);
  }
  return hash >>> 0;
}
