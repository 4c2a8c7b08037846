// The day's table and the week's, from links opened on a device in memory.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { addDays } from "../../www/links/calendar";
import { datesInLink, readDayAddress, sharedDayAddress } from "../../www/links/day-link";
import { dailyGames } from "../../www/links/shared-result";
import { dayOf } from "../../www/storage/daily-results";
import { readFriends, readPeople } from "../../www/storage/friends";
import { ownIdsOf } from "../../www/storage/people";
import { dayTable, ownResults, readWeek, weekTable, winnersOf } from "../../www/storage/tables";
import { MemoryDatabase } from "./support";

const [MONDAY, TUESDAY, SUNDAY] = ["2027-01-11", "2027-01-12", "2027-01-17"];
const [ADA, BO, CY] = ["a", "b", "c"].map((digit) => digit.repeat(10));

function linkFrom(id, name, date, starsByDate, sentAt = 1) {
  const plain = { measure: "moves", amount: 9, tries: 1, isAssisted: false, isAfterWeek: false };
  const days = {};
  for (const [day, all] of Object.entries(starsByDate)) {
    days[day] = Object.fromEntries(
      all.map((stars, game) => [dailyGames[game], { ...plain, stars }]),
    );
  }
  return sharedDayAddress(date, { sender: { id, name }, sentAt, days });
}

async function deviceAfter(...links) {
  const device = new MemoryDatabase();
  for (const link of links) await open(device, link);
  return device;
}

const open = (device, link) => device.change("day-link", [readDayAddress(link), 0]);
const win = (device, date, game, more) =>
  device.change("daily-win", [date, 0, game, { score: 5, rank: 5, isAssisted: false, ...more }]);
const weekOn = (device, date) =>
  device.run(async (entries) => readWeek(entries, await readPeople(entries), date));
const lineOf = ({ place, person, stars }) => `${place} ${person.name || person.id} ${stars}`;

async function dayLines(device, date) {
  const day = await device.run((entries) => dayOf(entries, date));
  return dayTable(await weekOn(device, date), date, day).map(lineOf);
}

test("everyone whose link was opened has a row, and equal stars share a place", async () => {
  const device = await deviceAfter(
    linkFrom(ADA, "Ada", MONDAY, { [MONDAY]: [3, 3, 2, 3] }),
    linkFrom(BO, "", MONDAY, { [MONDAY]: [2] }),
    linkFrom(CY, "", MONDAY, { [MONDAY]: [1] }),
  );
  await win(device, MONDAY, "slide", { stars: 2 });
  assert.deepEqual(await dayLines(device, MONDAY), [
    "1 Ada 11",
    "2 you 2",
    `2 ${BO} 2`,
    `4 ${CY} 1`,
  ]);
});

test("a link catches up missed days, and a newer one never loses to an older", async () => {
  const lastSunday = addDays(MONDAY, -1);
  const older = linkFrom(ADA, "A", MONDAY, { [MONDAY]: [1] }, 10);
  const newer = linkFrom(ADA, "Ada", TUESDAY, { [lastSunday]: [2], [MONDAY]: [3, 3] }, 20);
  const devices = [await deviceAfter(older, newer), await deviceAfter(newer, older, older)];
  for (const device of devices) {
    assert.deepEqual(await dayLines(device, MONDAY), ["1 Ada 6", "2 you 0"]);
    assert.deepEqual(await dayLines(device, lastSunday), ["1 Ada 2", "2 you 0"]);
  }
});

test("the player's own link adds no friend, on this phone or on one that has its backup", async () => {
  const [phone, next] = [new MemoryDatabase(), new MemoryDatabase()];
  await phone.update("own-id", ADA, { since: 1 });
  await next.update("own-id", BO, { since: 2 });
  await next.restore(phone.backup());
  assert.deepEqual(await next.run(ownIdsOf), [ADA, BO]);
  await open(next, linkFrom(ADA, "Ada", MONDAY, { [MONDAY]: [3] }));
  assert.deepEqual(await dayLines(next, MONDAY), ["1 you 3"]);
  assert.deepEqual((await next.run(readFriends)).friends, []);
});

test("a person is renamed, merged and removed, and each can be undone", async () => {
  const fromAda = linkFrom(ADA, "Ada", MONDAY, { [MONDAY]: [3] });
  const device = await deviceAfter(fromAda, linkFrom(BO, "", MONDAY, { [MONDAY]: [1, 2] }));
  const after = async (id, change) => {
    await device.update("person", id, change);
    return (await dayLines(device, MONDAY)).slice(0, -1);
  };
  assert.deepEqual(await after(BO, { sameAs: ADA }), ["1 Ada 5"]);
  assert.deepEqual(await after(ADA, { nickname: "Mum" }), ["1 Mum 5"]);
  assert.deepEqual(await after(BO, { sameAs: "" }), ["1 Mum 3", `1 ${BO} 3`]);
  assert.deepEqual(await after(BO, { isRemoved: true }), ["1 Mum 3"]);
  assert.deepEqual(await after(ADA, { isRemoved: true }), []);
  await open(device, fromAda);
  assert.deepEqual(await after(BO, { isRemoved: false }), ["1 Mum 3", `1 ${BO} 3`]);
  // Two devices may each have merged them the other way round.
  await after(BO, { sameAs: ADA });
  assert.equal((await after(ADA, { sameAs: BO })).length, 1);
});

test("the week has a winner from Sunday night, whom later catching up does not change", async () => {
  const device = await deviceAfter(linkFrom(ADA, "Ada", SUNDAY, { [MONDAY]: [3], [SUNDAY]: [1] }));
  const noonOf = (date) => new Date(`${date}T12:00`).getTime();
  await win(device, TUESDAY, "mines", { stars: 3, isLate: true, at: noonOf(SUNDAY) });
  await win(device, MONDAY, "mines", { stars: 3, isLate: true, at: noonOf(addDays(SUNDAY, 1)) });
  const table = weekTable(await weekOn(device, TUESDAY), TUESDAY);
  assert.deepEqual(table.map(lineOf), ["1 Ada 4", "2 you 3"]);
  assert.deepEqual(table[0].starsByDay, [3, 0, 0, 0, 0, 0, 1]);
  const winnersAt = (time) =>
    winnersOf(table, TUESDAY, new Date(time).getTime()).map(({ name }) => name);
  assert.deepEqual(winnersAt(`${SUNDAY}T19:59`), []);
  assert.deepEqual(winnersAt(`${SUNDAY}T20:00`), ["Ada"]);
  assert.deepEqual(winnersAt("2027-01-18T08:00"), ["Ada"]);
});

test("a link holds only its sender's results, and only those of games that have a daily", async () => {
  const device = await deviceAfter(linkFrom(ADA, "Ada", MONDAY, { [MONDAY]: [3, 3] }));
  await win(device, MONDAY, "sokoban", { stars: 2, pushes: 41 });
  await win(device, MONDAY, "chess", { stars: 3 });
  const days = await device.run((entries) => ownResults(entries, datesInLink(TUESDAY)));
  const address = sharedDayAddress(TUESDAY, { sender: { id: BO, name: "" }, sentAt: 1, days });
  const sokoban = { stars: 2, measure: "pushes", amount: 41, tries: 1 };
  assert.deepEqual(readDayAddress(address).shared.days, {
    [MONDAY]: { sokoban: { ...sokoban, isAssisted: false, isAfterWeek: false } },
  });
});

test("the second release's stored friend, and each of its links, has a row", async () => {
  const { database } = JSON.parse(readFileSync("tests/fixtures/f425efb/storage.json", "utf8"));
  const device = new MemoryDatabase(database);
  const stars = async () => (await dayLines(device, MONDAY)).map((line) => line.split(" ").at(-1));
  assert.deepEqual(await stars(), ["5", "3"]);
  await open(device, `daily/${MONDAY}/shared/x-x-p26s3n1-x`);
  assert.deepEqual(await stars(), ["5", "3"], "the player's own link");
  await open(device, `daily/${MONDAY}/shared/x-x-p90s1n1-x`);
  assert.deepEqual(await stars(), ["5", "3", "1"]);
});

test("the stored people and weeks of version 1 open whole", async () => {
  const texts = JSON.parse(readFileSync("tests/fixtures/friends-v1.json", "utf8"));
  const device = new MemoryDatabase(texts);
  assert.deepEqual(await device.run(ownIdsOf), [CY]);
  assert.deepEqual(await dayLines(device, MONDAY), ["1 Mum 5", "2 you 0"]);
});

test("a table reads one week, however many years are stored", async () => {
  const device = new MemoryDatabase();
  for (let week = 0; week < 156; week++) {
    const date = addDays(MONDAY, -7 * week);
    for (const id of [ADA, BO]) await open(device, linkFrom(id, "", date, { [date]: [1] }));
  }
  device.reads = 0;
  assert.equal((await dayLines(device, MONDAY)).length, 3);
  assert.ok(device.reads < 10, `${device.reads}`);
});
