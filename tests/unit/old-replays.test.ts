import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { readOldReplay } from "../../www/links/old-replays";

test("a released replay's link gives back its moves, unless it is cut short", async () => {
  const { replay } = JSON.parse(readFileSync("tests/fixtures/f425efb/links.json", "utf8"));
  const first = readFileSync("tests/fixtures/replay-v1.txt", "utf8").trim();
  for (const [link, game, moves] of [
    [first, "sokoban", 3],
    [replay, "slide", 23],
  ]) {
    const data = link.split("replay/")[1];
    const read = await readOldReplay(data);
    assert.deepEqual([read.id.split("?")[0], read.moves.length], [game, moves]);
    await assert.rejects(readOldReplay(data.slice(0, -4)), { code: "damaged-replay" });
  }
});

test("a released replay's link that inflates past the limit is too large", async () => {
  for (const megabytes of [1.1, 17]) {
    const data = deflateSync(Buffer.alloc(Math.floor(megabytes * 2 ** 20), "s\n"));
    await assert.rejects(readOldReplay(data.toString("base64url")), { code: "replay-too-large" });
  }
});
