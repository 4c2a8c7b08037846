import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { looksMangled } from "../../www/links/board-link";
import { addDays, dailyDateOf } from "../../www/links/calendar";
import { LARGEST_REPLAY } from "../../www/links/packed-text";
import { readReplayAddress, replayAddress } from "../../www/links/replay-address";

test("a daily address names a real date", () => {
  assert.equal(dailyDateOf("daily/2028-02-29/mines"), "2028-02-29");
  for (const address of ["daily/2027-02-29/mines", "daily/2027-13-01/mines", "daily", "mines"]) {
    assert.equal(dailyDateOf(address), undefined, address);
  }
  assert.equal(addDays("2026-12-31", 1), "2027-01-01");
});

test("a replay's address gives back its moves, unless it is cut short", async () => {
  const recording = { id: "slide?size=3x3&seed=1", moves: ["u", "l2", "d"] };
  const address = await replayAddress(recording.id, recording.moves);
  assert.deepEqual(await readReplayAddress(address), recording);
  await assert.rejects(readReplayAddress(address.slice(0, -4)), { code: "damaged-replay" });
  const released = readFileSync("tests/fixtures/replay-v1.txt", "utf8").trim();
  assert.equal((await readReplayAddress(released)).moves.length, 3);
});

test("a replay's address is letters, digits and dashes, in runs that a chat keeps whole", async () => {
  for (let count = 0; count < 3000; count += 37) {
    const moves = Array.from({ length: count }, (_, place) => `f${(place * place) % 9973}`);
    const address = await replayAddress("mines", moves);
    assert.match(address, /^replay\/2(-[A-Za-z\d]{1,250})+$/);
    assert.deepEqual((await readReplayAddress(address)).moves, moves);
  }
});

test("a replay past the limit is too large, to make or to read", async () => {
  const steps = (bytes: number) => Array<string>(bytes / 2 - 3).fill("s");
  const longest = await replayAddress("snake?", steps(LARGEST_REPLAY));
  assert.equal((await readReplayAddress(longest)).moves.length, LARGEST_REPLAY / 2 - 3);
  const refusal = { code: "replay-too-large" };
  await assert.rejects(replayAddress("snake?", steps(LARGEST_REPLAY + 2)), refusal);
  for (const megabytes of [15.9, 17]) {
    const data = deflateSync(Buffer.alloc(Math.floor(megabytes * 2 ** 20), "s\n"));
    await assert.rejects(readReplayAddress(`replay/${data.toString("base64url")}`), refusal);
  }
});

test("a link is suspect if it has grown, ends in a sign or has its # escaped", () => {
  for (const [link, isSuspect] of [
    ["?length=6#daily", false],
    ["#sokoban?board=%23&title=No%2E", false],
    ["#replay/eJw-_", false],
    ["?from=elsewhere", false],
    ["?length=6%23dai#", false],
    ["?length=6#daily%E3%80%82", true],
    ["#sokoban?board=%23&title=No.", true],
    ["?length=6%23daily", true],
  ] as const) {
    assert.equal(looksMangled(new URL(link, "https://example.org/")), isSuspect, link);
  }
});
