import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { addDays, dailyDateOf } from "../../www/links/calendar";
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
