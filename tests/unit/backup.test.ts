import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readBackup, writeBackups } from "../../www/storage/backup/file";
import { mergeEntries } from "../../www/storage/backup/merge";
import { boardBests } from "../../www/storage/boards";
import { allDays, months } from "../../www/storage/daily-results";
import { bestOf, totalsOf } from "../../www/storage/records";
import { slotsOf } from "../../www/storage/saves";
import { entry, MemoryDatabase, resultAt, YEAR_2026 } from "./support";

const merge = (database, texts) => database.run((entries) => mergeEntries(entries, texts, []));

test("the first release's entries are converted, and a second time changes nothing", async () => {
  const { local } = readBackup(readFileSync("tests/fixtures/backup-v1.json", "utf8"));
  const database = new MemoryDatabase();
  const { added } = await merge(database, local);
  const converted = new Map(database.texts);
  assert.equal(added.game, Object.keys(local).filter((key) => key.startsWith("save.")).length);
  assert.deepEqual((await merge(database, local)).added, {});
  assert.deepEqual(database.texts, converted);
  await database.run(async (entries) => {
    assert.equal((await slotsOf(entries, "slide"))[0].clockMs, 2262.201);
    assert.equal((await allDays(entries))["2026-12-25"].games.snake.score, 0);
    const best = (await boardBests(entries, "sokoban")).get("134uoqm-uagdzd");
    assert.deepEqual(best, { ranks: { moves: 3, pushes: 2 }, isAssisted: false });
  });
});

test("old scores get ranks, and Snake's count upwards", async () => {
  const database = new MemoryDatabase();
  for (const game of ["snake", "slide"]) {
    const results = [3, 9, 5].map((score) =>
      resultAt(YEAR_2026, { key: `${game}.${score}`, score }),
    );
    await merge(database, { [`records.${game}`]: entry(results) });
  }
  assert.equal((await database.run((entries) => bestOf(entries, "snake", "4x4"))).score, 9);
  assert.equal((await database.run((entries) => bestOf(entries, "slide", "4x4"))).score, 3);
});

test("a day keeps the better try at each game", async () => {
  const [alone, helped] = [false, true].map((isAssisted) => (score) => ({ score, isAssisted }));
  const database = new MemoryDatabase();
  for (const games of [
    { mines: alone(9000), slide: alone(70), snake: alone(12), sokoban: helped(0) },
    { mines: helped(5000), slide: alone(60), snake: alone(8), sokoban: alone(4) },
  ]) {
    await merge(database, { "daily.2026-12-25": entry({ zone: 0, games }) });
  }
  const { games } = (await database.run(allDays))["2026-12-25"];
  assert.deepEqual(
    Object.values(games).map(({ score }) => score),
    [9000, 60, 12, 4],
  );
});

test("an older backup does not bring back a result that was removed", async () => {
  const result = resultAt(YEAR_2026, { score: 2, rank: 2 });
  const database = new MemoryDatabase();
  await merge(database, { "results.slide.000000": entry([{ ...result, isRemoved: true }]) });
  await merge(database, { "records.slide": entry([result]) });
  assert.deepEqual(await database.run((entries) => totalsOf(entries, "slide")), []);
});

test("what was set aside is taken back if it can be read", async () => {
  const day = entry({ zone: 0, games: {} });
  const texts = { "aside.daily.2026-12-25.k1": day, "aside.daily.2026-12-26.k2": day.slice(5) };
  const database = new MemoryDatabase();
  assert.deepEqual((await merge(database, texts)).unreadable, ["aside.daily.2026-12-26.k2"]);
  assert.deepEqual(Object.keys(await database.run(allDays)), ["2026-12-25"]);
});

test("an entry from a newer release is never written over; a damaged one is copied first", async () => {
  const database = new MemoryDatabase();
  const newer = entry("a shape to come", 2);
  database.texts.set("days.2026-12", newer).set("days.2027-01", "{cut");
  const { unreadable } = await merge(database, {
    "daily.2026-12-25": entry({ zone: 0, games: {} }),
  });
  assert.deepEqual(unreadable, ["daily.2026-12-25"]);
  await assert.rejects(
    database.run((entries) => entries.set(months, "2026-12", {})),
    { code: "newer-entry" },
  );
  assert.equal(database.texts.get("days.2026-12"), newer);
  await database.run((entries) => entries.set(months, "2027-01", {}));
  assert.ok([...database.texts].some(([key, text]) => key.startsWith("aside.") && text === "{cut"));
});

test("a backup that would pass the limit comes in parts that each open", () => {
  const texts = Array.from({ length: 40 }, (_, number) => [`pack.${number}`, '"箱'.repeat(200)]);
  const contents = {
    local: { "setting.theme": entry("dark") },
    database: Object.fromEntries(texts),
  };
  const parts = writeBackups(contents, 10_000);
  assert.ok(parts.length > 3 && parts.every((part) => Buffer.byteLength(part) <= 10_000));
  const read = parts.map(readBackup);
  assert.deepEqual(Object.assign({}, ...read.map((part) => part.database)), contents.database);
  assert.deepEqual(read[0].local, contents.local);
  assert.equal(writeBackups(contents).length, 1);
});
