import assert from "node:assert/strict";
import { test } from "node:test";
import { allResults, setResults } from "../../www/storage/all-results";
import { mergeNotes, wasHelped } from "../../www/storage/boards";
import {
  addResult,
  counting,
  replayKey,
  replays,
  SPELT_OUT,
  totalsOf,
  withdrawResult,
} from "../../www/storage/records";
import { MemoryDatabase, resultAt, YEAR_2026 } from "./support";
import { Dice } from "./support/players";

async function totalsAfter(results, database = new MemoryDatabase()) {
  for (const result of results) await database.run((entries) => addResult(entries, result));
  return Object.fromEntries(await database.run((entries) => totalsOf(entries, "slide")));
}

const nth = (number, more) => resultAt(YEAR_2026 + number * 100_000, more);
const counts = ({ played, won, assisted, best }) => [played, won, assisted, best?.rank];

test("help, a spelt-out board and a result with no rank set no best", async () => {
  const totals = await totalsAfter([
    nth(1, { rank: 50 }),
    nth(2, { rank: 9, isAssisted: true }),
    nth(3, { rank: 2, isSpeltOut: true }),
    nth(4, { score: 0 }),
  ]);
  assert.deepEqual(counts(totals["4x4"]), [3, 3, 1, 50]);
  assert.deepEqual(counts(totals[SPELT_OUT]), [1, 1, 0, undefined]);
});

test("a game counts once, by its best unaided win", async () => {
  const end = (at, more) => nth(1, { at: YEAR_2026 + at * 1e6, ...more });
  const ends = [end(1, { isWon: false }), end(2, { rank: 40 }), end(3, { rank: 30 })];
  const worse = [end(4, { rank: 35 }), end(5, { rank: 1, isAssisted: true }), ...ends];
  assert.deepEqual(counts((await totalsAfter([...ends, ...worse]))["4x4"]), [1, 1, 0, 30]);
});

test("a game that is taken back has no result, but a win is never withdrawn", async () => {
  const database = new MemoryDatabase();
  const results = [nth(1, { rank: 5 }), nth(2, { isWon: false })];
  await totalsAfter(results, database);
  for (const { key } of results) await database.run((entries) => withdrawResult(entries, key));
  assert.deepEqual(counts((await totalsAfter([], database))["4x4"]), [1, 1, 0, 5]);
});

test("totals kept result by result equal those worked out afresh", async () => {
  const database = new MemoryDatabase();
  const results = Array.from({ length: 350 }, (_, number) =>
    nth(number, { mode: `${number % 3}`, isWon: number % 5 > 0, rank: (number * 37) % 101 }),
  );
  // The oldest game, pages back, is won at last.
  const lateWin = { ...results[0], at: YEAR_2026 * 2, isWon: true, rank: -1 };
  const kept = await totalsAfter([...results, lateWin], database);
  await database.run(async (entries) =>
    setResults(entries, "slide", await allResults(entries, "slide")),
  );
  assert.deepEqual(await totalsAfter([], database), kept);
  assert.equal(kept["0"].played, 117);
});

test("a replaced result takes its best time with it", async () => {
  const win = (at, rank, timeMs) =>
    nth(1, { at: YEAR_2026 + at * 1e6, rank, measures: { timeMs } });
  const other = nth(0, { rank: 50, measures: { timeMs: 6000 } });
  const { best, bestMs } = (await totalsAfter([other, win(1, 40, 2000), win(2, 30, 9000)]))["4x4"];
  assert.deepEqual([best.rank, bestMs], [30, 6000]);
});

test("a run that set a best keeps it when it is undone and ended with help", async () => {
  const end = (at, more) => nth(1, { at: YEAR_2026 + at * 1e6, isWon: false, ...more });
  const totals = await totalsAfter([
    end(1, { rank: -40 }),
    end(2, { rank: -42, isAssisted: true }),
  ]);
  assert.deepEqual(counts(totals["4x4"]), [1, 0, 0, -40]);
});

test("whatever is replaced or withdrawn, totals equal what the remaining results give", async () => {
  const [database, dice] = [new MemoryDatabase(), new Dice(1)];
  for (let number = 0; number < 500; number++) {
    const begun = dice.oneIn(3) ? number - dice.below(Math.min(number, 150)) : number;
    const result = nth(begun, {
      at: nth(number).at,
      mode: begun % 5 > 0 ? "4x4" : "3x3",
      isWon: !dice.oneIn(3),
      isAssisted: dice.oneIn(9),
      rank: dice.below(900) - 5 * number,
      stars: dice.below(4),
      measures: { timeMs: 9000 + dice.below(900) - 5 * number },
    });
    if (dice.oneIn(5)) await database.change("result-withdrawn", nth(number - 1).key);
    const kept = await totalsAfter([result], database);
    const afresh = database.copy();
    await afresh.run(async (entries) =>
      setResults(entries, "slide", await allResults(entries, "slide")),
    );
    assert.equal(JSON.stringify(kept), JSON.stringify(await totalsAfter([], afresh)));
  }
});

test("with 100,000 results, adding one reads no more than with 100", async () => {
  const readsWith = async (count) => {
    const database = new MemoryDatabase();
    const results = Array.from({ length: count }, (_, number) => nth(number, { rank: 9 }));
    await database.run((entries) => setResults(entries, "slide", results));
    database.reads = 0;
    assert.equal((await totalsAfter([nth(count)], database))["4x4"].played, count + 1);
    return database.reads;
  };
  assert.equal(await readsWith(100_000), await readsWith(100));
});

test("a board's secrets spoil every attempt but the first, and that one once another sees them", () => {
  assert.equal(wasHelped({ seenIn: "a" }, "a"), false);
  assert.equal(wasHelped({ seenIn: "a" }, "b"), true);
  assert.equal(wasHelped(mergeNotes({ seenIn: "a" }, { seenIn: "a" }), "a"), false);
  assert.equal(wasHelped(mergeNotes({ seenIn: "a" }, { seenIn: "b" }), "a"), true);
});

test("a board keeps its lowest of each rank, and an unaided win over any with help", () => {
  const best = (moves, pushes, isAssisted = false) => ({ ranks: { moves, pushes }, isAssisted });
  const joined = (first, second) => mergeNotes({ best: first }, { best: second }).best;
  assert.deepEqual(joined(best(9, 2), best(7, 3)), best(7, 2));
  assert.deepEqual(joined(best(1, 1, true), best(7, 3)), best(7, 3));
});

test("the best time is kept apart from the best score, and help sets neither", () => {
  const result = (rank, timeMs, isAssisted = false) => ({
    key: `slide.${rank}`,
    mode: "3x3",
    at: 0,
    isWon: true,
    isAssisted,
    rank,
    measures: { timeMs },
  });
  const totals = [result(20, 9000), result(30, 4000), result(10, 100, true)].reduce(
    counting,
    undefined,
  );
  assert.deepEqual([totals.best.rank, totals.bestMs], [20, 4000]);
});

test("the best score and the best time keep their replays, and other old games do not", async () => {
  const database = new MemoryDatabase();
  const game = (number, rank, timeMs) => nth(number, { rank, measures: { timeMs } });
  const old = [game(1, 20, 9000), game(2, 30, 4000), game(3, 30, 5000)];
  const later = Array.from({ length: 100 }, (_, number) => game(4 + number, 40, 9000));
  for (const result of [...old, ...later]) {
    await database.run((entries) => addResult(entries, result, "save"));
  }
  const replayOf = (result) => database.run((entries) => entries.get(replays, replayKey(result)));
  assert.deepEqual(await Promise.all(old.map(replayOf)), ["save", "save", undefined]);
});
