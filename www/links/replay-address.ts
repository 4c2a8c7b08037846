// A replay as an address: `replay/` and then the id and the moves, packed. The packing
// loads only when it is needed.

const REPLAY = "replay/";

/** Throws `replay-too-large` rather than make a link that would not open. */
export async function replayAddress(id: string, moves: readonly string[]): Promise<string> {
  const { pack } = await import("./packed-text");
  return REPLAY + pack([id, ...moves].join("\n"));
}

export async function readReplayAddress(address: string): Promise<{ id: string; moves: string[] }> {
  const { unpack } = await import("./packed-text");
  const [id = "", ...moves] = (await unpack(address.slice(REPLAY.length))).split("\n");
  return { id, moves };
}
