// Reads the first two versions of a replay's link, `replay/<data>`: its id and moves as deflated
// text. The checksum in the zlib format catches a link that was cut short or altered.
import { codedError } from "../errors";

/** Half a million moves. The page plays them all before it shows the first. */
const LARGEST_REPLAY = 2 ** 20;
/** The first version, plain base64url, has no mark and always begins with `e`. */
const VERSION_MARK = "2-";

export async function readOldReplay(data: string): Promise<{ id: string; moves: string[] }> {
  const [id = "", ...moves] = (await unpack(data)).split("\n");
  return { id, moves };
}

async function unpack(data: string): Promise<string> {
  let isTooLarge = data.length > 2 * LARGEST_REPLAY;
  let size = 0;
  // A short link can inflate a thousandfold.
  const sizeLimit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      isTooLarge = size > LARGEST_REPLAY;
      if (isTooLarge) output.error(new RangeError("the replay is too large"));
      else output.enqueue(chunk);
    },
  });
  const text = isTooLarge ? undefined : await inflate(data, sizeLimit).catch(() => undefined);
  if (text === undefined) throw codedError(isTooLarge ? "replay-too-large" : "damaged-replay");
  return text;
}

async function inflate(data: string, limit: TransformStream<Uint8Array, Uint8Array>) {
  const bytes = Uint8Array.from(atob(base64Of(data)), (char) => char.charCodeAt(0));
  const plain = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(plain.pipeThrough(limit)).text();
}

function base64Of(data: string): string {
  if (!data.startsWith(VERSION_MARK)) return data.replaceAll("-", "+").replaceAll("_", "/");
  return data
    .slice(VERSION_MARK.length)
    .replaceAll("-", "")
    .replaceAll("Zs", "/")
    .replaceAll("Zp", "+")
    .replaceAll("Zz", "Z");
}
