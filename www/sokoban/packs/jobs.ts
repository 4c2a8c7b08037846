import { readPack, writePack } from "#worker";
import { boardKey } from "../board-key";

export const writeLevelFile = writePack;

/** The same boards give the same key, whatever their order, titles or file format. */
export async function readLevelFile(file: Uint8Array) {
  // Its libraries are large, and a hint has no need of them.
  const { textFilesIn } = await import("../../../lib/text-files");
  const pack = readPack(textFilesIn(file));
  const boardKeys = pack.levels.map((level) => boardKey(level.board));
  return { ...pack, boardKeys, key: boardKey([...boardKeys].sort().join()) };
}
