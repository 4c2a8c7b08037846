// The backup file: every stored entry as it is stored, with a checksum over them all.
import { type InferOutput, is, literal, number, object, record, string } from "valibot";
import { codedError } from "../../errors";

const VERSION = 1;
const NAME = "fairsquare-backup";

const entriesSchema = record(string(), string());
const headSchema = object({ format: literal(NAME), version: number() });
const contentsSchema = object({ local: entriesSchema, database: entriesSchema });
const bodySchema = object({
  version: literal(VERSION),
  checksum: number(),
  contents: contentsSchema,
});

export type Contents = InferOutput<typeof contentsSchema>;

export function writeBackup(contents: Contents): string {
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

/** FNV-1a, since plain http has no `crypto.subtle`. The order of the keys does not matter. */
function checksumOf({ local, database }: Contents): number {
  let hash = 0x811c9dc5;
  for (const entries of [local, database]) {
    for (const key of Object.keys(entries).sort()) {
      // Pasting through some apps respells accented letters.
      const text = `${key}\n${entries[key]}\n`.normalize();
      for (let place = 0; place < text.length; place++) {
        hash = Math.imul(hash ^ text.charCodeAt(place), 0x01000193);
      }
    }
  }
  return hash >>> 0;
}
