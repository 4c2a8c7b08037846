import { codedError } from "../errors";
import { PastedText } from "./opened-files";

export const LARGEST_FILE = 16 * 2 ** 20;

/** Pasted text as text, and any other file as bytes. */
export async function contentsOf(file: File): Promise<string | Uint8Array> {
  if (file.size > LARGEST_FILE) throw codedError("file-too-large");
  try {
    return file instanceof PastedText
      ? await file.text()
      : new Uint8Array(await file.arrayBuffer());
  } catch {
    // A dropped folder arrives as a file that cannot be read.
    throw codedError("unreadable-file");
  }
}
