// From a file's bytes to the text that the engine reads, for the package and the page's worker.
import { decodeText } from "./decode-text.js";
import { refusal } from "./refusal.js";
import { unzip } from "./unzip.js";

export interface TextFile {
  /** Its path within a zip. Empty for a file that came by itself. */
  readonly name: string;
  readonly text: string;
}

const LARGEST_FILE = 16 * 2 ** 20;
const MOST_FILES = 10_000;

const ZIP = ["PK\x03\x04", "PK\x05\x06"];
const OTHER_ARCHIVES = ["Rar!\x1a", "7z\xbc\xaf", "\x1f\x8b"];
const FOLDER_OR_HIDDEN = /\/$|(^|\/)(\.[^./]|__MACOSX\/)/;
const NOT_TEXT = /\.(png|jpe?g|gif|bmp|ico|webp|pdf|docx?|exe|dll|jar|class|wav|mp3|ogg|db|zip)$/i;

/** The file itself, or what it holds if it is a zip, in the order of their names. */
export function textFilesIn(file: Uint8Array): TextFile[] {
  checkFile(file);
  if (!startsWithAny(file, ZIP)) return [{ name: "", text: textOf(file) }];
  const entries = unzip(file, {
    isWanted: (name) => !FOLDER_OR_HIDDEN.test(name) && !NOT_TEXT.test(name),
    check: checkUnpacked,
  });
  if (!entries) throw refusal("archive", "the zip is damaged or locked, so unpack it first");
  const { compare } = new Intl.Collator("en", { numeric: true });
  entries.sort((first, second) => compare(first.name, second.name));
  return entries.map(({ name, bytes }) => ({ name, text: decodeText(bytes) }));
}

/** The text of a file that is no archive. */
export function textOf(file: Uint8Array): string {
  checkFile(file);
  if (startsWithAny(file, [...ZIP, ...OTHER_ARCHIVES])) {
    throw refusal("archive", "the file is an archive, so unpack it first");
  }
  return decodeText(file);
}

function checkFile(file: Uint8Array): void {
  // Not `instanceof`, which refuses an array made in another frame or test sandbox.
  if (!ArrayBuffer.isView(file) || file.BYTES_PER_ELEMENT !== 1) {
    throw refusal("bad-argument", "file must be a Uint8Array");
  }
  if (file.length > LARGEST_FILE) {
    throw refusal("file-too-large", "the file is too large: the limit is 16 MB");
  }
}

function checkUnpacked(files: number, bytes: number): void {
  if (bytes > LARGEST_FILE || files > MOST_FILES) {
    const limit = "the limit is 16 MB and 10,000 files once unpacked";
    throw refusal("file-too-large", `the zip is too large: ${limit}`);
  }
}

function startsWithAny(file: Uint8Array, signatures: readonly string[]): boolean {
  const start = String.fromCharCode(...file.subarray(0, 8));
  return signatures.some((signature) => start.startsWith(signature));
}
