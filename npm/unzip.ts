// The files in a zip archive. Sizes are counted as they unpack, since its headers can lie.
import { strFromU8, Unzip, UnzipInflate } from "fflate";

export interface ZipEntry {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface ZipLimits {
  readonly isWanted: (name: string) => boolean;
  /** Hears the running totals, and throws to stop. */
  readonly check: (files: number, bytes: number) => void;
}

/** Deflate packs a thousandfold at most, so a bomb is stopped within a few megabytes. */
const STEP = 4096;

/** Gives `undefined` if the archive is cut short, encrypted or packed by a rare method. */
export function unzip(archive: Uint8Array, limits: ZipLimits): ZipEntry[] | undefined {
  if (!hasEnd(archive)) return undefined;
  const files: { name: string; chunks: Uint8Array[]; isWhole: boolean }[] = [];
  let size = 0;
  let isDamaged = false;
  const reader = new Unzip((entry) => {
    if (!limits.isWanted(entry.name)) return;
    const file = { name: entry.name, chunks: [] as Uint8Array[], isWhole: false };
    files.push(file);
    entry.ondata = (error, chunk, isLast) => {
      isDamaged ||= error !== null;
      if (error) return;
      size += chunk.length;
      file.chunks.push(chunk);
      file.isWhole = isLast;
    };
    entry.start();
  });
  reader.register(UnzipInflate);
  for (let start = 0; start < archive.length; start += STEP) {
    try {
      reader.push(archive.subarray(start, start + STEP), start + STEP >= archive.length);
    } catch {
      return undefined;
    }
    limits.check(files.length, size);
    if (isDamaged) return undefined;
  }
  if (files.some((file) => !file.isWhole)) return undefined;
  return files.map(({ name, chunks }) => ({ name, bytes: joined(chunks) }));
}

/** Without this check, an archive cut between two files would pass for a shorter one. */
function hasEnd(archive: Uint8Array): boolean {
  const LONGEST_END_RECORD = 22 + 0xffff;
  return strFromU8(archive.subarray(-LONGEST_END_RECORD), true).includes("PK\x05\x06");
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}
