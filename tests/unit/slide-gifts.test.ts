import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gallery } from "../../www/games/slide/album/formats";
import { shapeLike } from "../../www/games/slide/album/shape";
import formats from "../../www/games/slide/formats";
import { decodeMessage, encodeMessage } from "../../www/games/slide/gift/message";
import { readBackup } from "../../www/storage/backup/file";
import { restoreEntries } from "../../www/storage/backup/restore";
import { MemoryDatabase } from "./support";

test("a message survives its link, in signs that chat apps leave alone", () => {
  for (const text of ["Happy birthday?>>>", "生日快乐 🎂", "ÿÿÿ~~~", "🎂".repeat(100)]) {
    const token = encodeMessage(text);
    assert.match(token, /^[\w-]{1,600}$/);
    assert.equal(decodeMessage(token), text);
  }
  assert.equal(decodeMessage(encodeMessage(" two\n lines ")), "two lines");
});

test("an empty or damaged message is none", () => {
  for (const token of ["", "a", "_w", "IA"]) assert.equal(decodeMessage(token), undefined);
});

test("a board takes a photo's shape, and keeps about as many tiles", () => {
  const shapeFor = (width, height, side) =>
    Object.values(shapeLike({ width, height }, { width: side, height: side }, { min: 2, max: 10 }));
  assert.deepEqual(shapeFor(4000, 3000, 3), [4, 3]);
  assert.deepEqual(shapeFor(900, 1600, 4), [3, 5]);
  assert.deepEqual(shapeFor(1000, 1010, 5), [5, 5]);
  assert.deepEqual(shapeFor(9000, 100, 4), [10, 2]);
});

test("a backup's album is restored, and its gallery keeps the most stars", async () => {
  const backup = readBackup(readFileSync("tests/fixtures/backup-v2-album.json", "utf8"));
  const database = new MemoryDatabase();
  await database.run((entries) => entries.set(gallery, "farm", { "3x3": 3, "4x4": 1 }));
  const report = await database.run((entries) => restoreEntries(entries, backup.database, formats));
  assert.equal(report.counts.added.photo, 2);
  assert.deepEqual(await database.run((entries) => entries.get(gallery, "farm")), {
    "3x3": 3,
    "4x4": 2,
  });
});
