// What must hold of every kind in the registry, over seeded play on two devices.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { storedKinds } from "../../www/screens/stored-kinds";
import { words } from "../../www/text/en";
import { MemoryDatabase } from "./support";
import { Dice, players } from "./support/players";

const SEEDS = 60;
const STEPS = 24;

const names = storedKinds.map(({ name }) => name).sort();

async function factsOn(device, name, ...sorts) {
  const entries = [...(await device.all(name))];
  const facts = sorts.flatMap((sort) =>
    entries.flatMap(([key, value]) => players[name][sort]?.(value, key) ?? []),
  );
  return new Set(facts.filter(Boolean));
}

const lacking = (wanted, held) => [...wanted].filter((fact) => !held.has(fact));
const isCounted = (name) => !["replay", "sokoban-cover", "slide-thumbnail"].includes(name);
const isNews = ({ counts }) => Object.keys({ ...counts.added, ...counts.updated }).length > 0;

async function restoreAndCheck(device, source, name) {
  const [own, offered] = [
    await factsOn(device, name, "facts"),
    await factsOn(source, name, "facts"),
  ];
  const before = device.copy();
  const report = await device.restore(source.backup());
  const held = await factsOn(device, name, "facts", "outgrown");
  assert.deepEqual(report.unreadable, []);
  assert.deepEqual(lacking(own, held), [], "lost from the device");
  const removed = await factsOn(before, name, "removed");
  const missing = lacking(lacking(offered, held), removed);
  assert.deepEqual(missing, [], "lost from the backup");

  const gained = lacking(held, await factsOn(before, name, "facts", "outgrown"));
  if (isCounted(name) && gained.length > 0) assert.ok(isNews(report), "news is not reported");
  if (isNews(report)) assert.notDeepEqual(device.texts, before.texts, "reported, and not stored");

  const once = device.copy();
  assert.equal(isNews(await device.restore(source.backup())), false, "a repeat reports news");
  assert.deepEqual(device.texts, once.texts, "a repeat changes something");
}

async function playAndSwap(name, dice) {
  const devices = [new MemoryDatabase(), new MemoryDatabase()];
  const [first, second] = devices;
  const earlier = [];
  for (let step = 0; step < STEPS; step++) {
    const device = dice.pick(devices);
    if (dice.oneIn(4))
      await restoreAndCheck(device, dice.pick([...devices, ...earlier]).copy(), name);
    else await players[name].act(device, dice);
    if (dice.oneIn(8)) earlier.push(device.copy());
  }
  await restoreAndCheck(second, first, name);
  await restoreAndCheck(first, second, name);
  const settled = devices.map((device) => device.copy().texts);
  await second.restore(first.backup());
  await first.restore(second.backup());
  assert.deepEqual([first.texts, second.texts], settled, "a second swap changes something");
  assert.ok((await first.all(name)).size > 0, "nothing was played");
}

for (const name of names) {
  test(`${name}: a restore loses nothing, a repeat changes nothing, and a swap settles`, async () => {
    assert.ok(players[name], "every kind needs a player in support/players.ts");
    for (let seed = 1; seed <= SEEDS; seed++) {
      await playAndSwap(name, new Dice(seed)).catch((error) => {
        throw new Error(`seed ${seed}`, { cause: error });
      });
    }
  });
}

test("the registry holds every kind that the page declares", () => {
  const declared = readdirSync("www", { recursive: true })
    .filter((path) => /\.tsx?$/.test(path))
    .flatMap((path) => [
      ...readFileSync(`www/${path}`, "utf8").matchAll(/: Kind<.*= \{\s*name: "([\w-]+)"/g),
    ]);
  assert.deepEqual(declared.map(([, name]) => name).sort(), names);
});

test("the report has words for every kind that a player would count", () => {
  assert.deepEqual(
    Object.keys(words.backup.kinds).sort(),
    [...names.filter(isCounted), "setting"].sort(),
  );
});
