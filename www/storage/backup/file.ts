// The backup file: every stored entry as it is stored, with a checksum over them all.
import { type InferOutput, is, number, object, picklist, record, string } from "valibot";
import { codedError } from "../../errors";
import { hashOf } from "../format";

/** The first version has the same shape, and entries that this release converts. */
const VERSION = 2;
const NAME = "fairsquare-backup";

export const LARGEST_BACKUP = 256 * 2 ** 20;

const entriesSchema = record(string(), string());
const headSchema = object({ format: picklist([NAME]), version: number() });
const contentsSchema = object({ local: entriesSchema, database: entriesSchema });
const bodySchema = object({
  checksum: number(),
  contents: contentsSchema,
});

export type Contents = InferOutput<typeof contentsSchema>;

/** One file, or as many as it takes for each to be under the limit. Each restores by itself. */
export function writeBackups({ local, database }: Contents, largest = LARGEST_BACKUP): string[] {
  // Less than the whole, since mail and editors may respell a file on its way.
  const room = largest * 0.9;
  const parts: Contents[] = [{ local, database: {} }];
  let used = bytesOf(local);
  for (const [key, text] of Object.entries(database)) {
    const size = bytesOf([key, text]);
    if (used + size > room) {
      parts.unshift({ local: {}, database: {} });
      used = 0;
    }
    used += size;
    if (parts[0]) parts[0].database[key] = text;
  }
  return parts.reverse().map(writeBackup);
}

function bytesOf(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

function writeBackup(contents: Contents): string {
  return JSON.stringify({
    format: NAME,
    version: VERSION,
    checksum: checksumOf(contents),
    contents,
  });
}

export function readBackup(text: string): Contents {
  const parsed = parseJson(text);
  if (!is(headSchema, parsed)) throw codedError("not-a-backup");
  if (parsed.version > VERSION) throw codedError("newer-backup");
  const isWhole = is(bodySchema, parsed) && parsed.checksum === checksumOf(parsed.contents);
  if (!isWhole) throw codedError("damaged-backup");
  return parsed.contents;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

/** The order of the keys does not matter. */
function checksumOf({ local, database }: Contents): number {
  let hash = hashOf("");
  for (const entries of [local, database]) {
    for (const key of Object.keys(entries).sort()) {
      // Pasting through some apps respells accented letters.
      hash = hashOf(`${key}\n${entries[key]}\n`.normalize(), hash);
    }
  }
  return hash;
}
