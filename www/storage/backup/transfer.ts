// Moves everything stored into a backup, and a backup into what is stored.
import { codedError } from "../../errors";
import { database } from "../database";
import { type Format, unwrap, wrap } from "../envelope";
import { local } from "../local";
import { readBackup, writeBackup } from "./file";

type Place = typeof local | typeof database;

interface Change {
  readonly place: Place;
  readonly key: string;
  readonly before: string | undefined;
  readonly after: string;
}

export async function makeBackup(): Promise<string> {
  return writeBackup({ local: await entriesOf(local), database: await entriesOf(database) });
}

/** All of it or none of it: a bad file, or a lack of room, changes nothing. */
export async function restoreBackup(text: string, formats: Format<unknown>[]): Promise<void> {
  const contents = readBackup(text);
  const changes = [
    ...(await changesFor(database, contents.database, formats)),
    ...(await changesFor(local, contents.local, formats)),
  ];
  const made: Change[] = [];
  for (const change of changes) {
    made.push(change);
    if (await change.place.write(change.key, change.after)) continue;
    for (const { place, key, before } of made.reverse()) {
      await (before === undefined ? place.remove(key) : place.write(key, before));
    }
    throw codedError("backup-no-room");
  }
}

async function entriesOf(place: Place): Promise<Record<string, string>> {
  const entries: Record<string, string> = {};
  for (const key of await place.keys()) {
    const text = await place.read(key);
    if (text !== undefined) entries[key] = text;
  }
  return entries;
}

async function changesFor(
  place: Place,
  entries: Record<string, string>,
  formats: Format<unknown>[],
): Promise<Change[]> {
  const changes: Change[] = [];
  for (const [key, fromBackup] of Object.entries(entries)) {
    const before = await place.read(key);
    if (before === fromBackup) continue;
    const format = formats.find(({ name }) => key.startsWith(`${name}.`));
    const after = before === undefined ? fromBackup : merged(format, before, fromBackup);
    if (after !== undefined) changes.push({ place, key, before, after });
  }
  return changes;
}

/** Gives `undefined` to keep what is here, as when either side cannot be read. */
function merged(
  format: Format<unknown> | undefined,
  hereText: string,
  backupText: string,
): string | undefined {
  if (!format?.merge) return undefined;
  const here = unwrap(hereText, format.schema);
  const fromBackup = unwrap(backupText, format.schema);
  if (here === undefined || fromBackup === undefined) return undefined;
  return wrap(format.merge(here, fromBackup));
}
