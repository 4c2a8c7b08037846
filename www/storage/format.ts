// Everything stored is JSON, wrapped with the version of its own format.
import { type GenericSchema, is } from "valibot";

/** One kind of stored thing. */
export interface Format<Value> {
  /** The first part of its keys. It is stored, so it never changes. */
  readonly name: string;
  readonly version: number;
  readonly schema: GenericSchema<Value>;
  /** Joins two copies, from two tabs or a backup. Joining the same copy again changes nothing. */
  merge?(here: Value, other: Value): Value;
}

export type Reading<Value> = { readonly value: Value } | { readonly fault: "newer" | "damaged" };

export function wrap(format: Pick<Format<unknown>, "version">, value: unknown): string {
  return JSON.stringify({ version: format.version, value });
}

export function unwrap<Value>(format: Format<Value>, text: string): Reading<Value> {
  try {
    const { version, value } = JSON.parse(text);
    if (version > format.version) return { fault: "newer" };
    if (version === format.version && is(format.schema, value)) return { value };
  } catch {
    // Not even JSON.
  }
  return { fault: "damaged" };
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

/** It begins with the time, in eight digits of base 36. */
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
