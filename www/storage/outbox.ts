// The way that play is stored. A change is noted in `localStorage` at once, for a closed tab,
// and then merged into the database, for a killed browser. Until the database takes it, it is
// tried again and again, and every read sees it. Making a change twice must do no harm.
import { number, object, string, unknown } from "valibot";
import { codeOf } from "../errors";
import { transact, type Work } from "./database";
import { Entries, NOTHING_STORED } from "./entries";
import { uniqueKey, unwrap, wrap } from "./format";
import { readLocal, removeLocal, writeLocal } from "./local";
import type { Kind } from "./merging";
import { applyChange, type Change, type Operations } from "./operations";
import { reportTrouble } from "./trouble";

const RETRY_MS = 2000;

const changeSchema = object({ kind: string(), at: number(), value: unknown() });
const pending = { name: "pending", version: 1, schema: changeSchema };

interface Waiting {
  readonly apply: Work<unknown>;
  /** The entries of `localStorage` that can go once the database has it. */
  readonly notes: Readonly<Record<string, string>>;
}

const waiting = new Map<string, Waiting>();
const tab = uniqueKey();
let kinds: readonly Kind<unknown>[] = [];
let otherTabs: BroadcastChannel | undefined;
let changeCount = 0;
let flushing: Promise<void> | undefined;
let retryTimer: number | undefined;

/** Sends `change` when another tab has stored something. */
export const storageEvents = new EventTarget();

/** Takes the registry of stored kinds. It comes before any change is sent. */
export function openOutbox(registry: readonly Kind<unknown>[]): void {
  kinds = registry;
  try {
    otherTabs = new BroadcastChannel("fairsquare");
    otherTabs.addEventListener("message", () => storageEvents.dispatchEvent(new Event("change")));
  } catch {
    // Firefox refuses where site data is blocked, and then no tab stores anything.
  }
}

/** Gives the function that sends this operation. */
export function sending<Name extends keyof Operations>(kind: Name) {
  return (value: Parameters<Operations[Name]>[1], topic?: string) => send({ kind, value }, topic);
}

/** Gives the function that merges the player's change into its entry. */
export function mergingInto<Value>({ name, version }: Kind<Value>) {
  return (key: string, value: Value, topic?: string) =>
    send({ kind: name, value: [key, value, version] }, topic);
}

/** Of the changes that share a `topic`, only the latest is kept waiting. */
function send(change: Change, topic = String(changeCount++)): void {
  const key = `${pending.name}.${tab}.${topic}`;
  const text = wrap(pending, { ...change, at: performance.timeOrigin + performance.now() });
  writeLocal(key, text);
  enqueueNote(key, text, change);
}

function enqueueNote(key: string, text: string, change: Change): void {
  enqueue(key, { apply: (entries) => applyChange(entries, kinds, change), notes: { [key]: text } });
}

export function enqueue(key: string, change: Waiting): void {
  waiting.delete(key);
  waiting.set(key, change);
  flush();
}

/** Takes up what tabs noted and were closed before storing. */
export function adoptUnsaved(): void {
  const found = [];
  for (const [key, text] of Object.entries(localEntries(/^pending\./))) {
    const reading = unwrap(pending, text);
    if ("value" in reading) found.push({ key, text, ...reading.value });
  }
  found.sort((first, second) => first.at - second.at);
  for (const { key, text, ...change } of found) enqueueNote(key, text, change);
  if (found.length > 0) storageEvents.dispatchEvent(new Event("change"));
}

export function localEntries(pattern: RegExp): Record<string, string> {
  try {
    return readLocal(pattern);
  } catch {
    return {};
  }
}

/** Reads what is stored. A read that fails is an error, never an empty answer. */
export async function read<Result>(work: Work<Result>): Promise<Result> {
  const result = await transact("readonly", (entries) => withWaiting(entries, work));
  reportTrouble("unreadable", false);
  return result;
}

/** For what must go on without storage: the player is warned, and it sees this visit's play. */
export function readOrWarn<Result>(work: Work<Result>): Promise<Result> {
  return read(work).catch(() => {
    reportTrouble("unreadable");
    return withWaiting(new Entries(NOTHING_STORED), work);
  });
}

/** For a large write that the player waits for. It is stored whole, or rejects. */
export async function write<Result>(
  work: Work<Result>,
  onWritten?: (fraction: number) => void,
): Promise<Result> {
  await flush();
  const result = await transact("readwrite", work, onWritten);
  otherTabs?.postMessage("");
  return result;
}

async function withWaiting<Result>(entries: Entries, work: Work<Result>): Promise<Result> {
  await applyAll(entries, [...waiting]);
  return work(entries);
}

/** Gives the changes that must stay noted: only a newer release can make them. */
async function applyAll(entries: Entries, changes: [string, Waiting][]): Promise<Waiting[]> {
  const left = [];
  for (const [, change] of changes) {
    try {
      await change.apply(entries);
    } catch (error) {
      // A note that is garbled must not hold up every change after it.
      if (error instanceof TypeError) reportTrouble("damaged");
      else if (codeOf(error) !== "newer-entry") throw error;
      left.push(change);
    }
  }
  return left;
}

function flush(): Promise<void> {
  flushing ??= storeWaiting();
  return flushing;
}

async function storeWaiting(): Promise<void> {
  clearTimeout(retryTimer);
  // Changes that are sent together are stored together.
  await Promise.resolve();
  try {
    while (waiting.size > 0) {
      const changes = [...waiting];
      const left = await transact("readwrite", (entries) => applyAll(entries, changes));
      for (const [key, change] of changes) {
        if (waiting.get(key) === change) waiting.delete(key);
        if (!left.includes(change)) removeLocal(change.notes);
      }
      otherTabs?.postMessage("");
    }
    reportTrouble("unsaved", false);
  } catch {
    reportTrouble("unsaved");
    retryTimer = window.setTimeout(flush, RETRY_MS);
  }
  flushing = undefined;
}

/**
 * Calls back when another tab may have stored something. A hidden tab waits until it is seen,
 * and a phone freezes it anyway.
 */
export function onOtherTab(callback: () => void, signal: AbortSignal): void {
  const callIfSeen = () => document.hidden || callback();
  storageEvents.addEventListener("change", callIfSeen, { signal });
  document.addEventListener("visibilitychange", callIfSeen, { signal });
}
