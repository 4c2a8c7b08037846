import assert from "node:assert/strict";
import { test } from "node:test";
import { forgetOldSlots, logOf, mergeSlot, slotsOf, slotToContinue } from "../../www/storage/saves";
import { MemoryDatabase } from "./support";

function slot(log, more = {}, assisted = false) {
  const save = `fairsquare 2\nid slide\nassisted ${assisted}\nlog ${log}\nend`;
  return {
    address: "",
    boardKeys: ["k"],
    save,
    updated: 1,
    state: "underway",
    clockMs: 0,
    ...more,
  };
}

async function merged(...copies) {
  const database = new MemoryDatabase();
  for (const copy of copies) await database.run((all) => mergeSlot(all, "slide.a", copy, "here"));
  const slots = await database.run((all) => slotsOf(all, "slide"));
  return slots.sort((first, second) => first.key.length - second.key.length);
}

const logsOf = (slots) => slots.map(({ save }) => logOf(save));

test("the copy that was played further wins, however lately the other was opened", async () => {
  const [further, opened] = [slot("u~5.l~9.<.", { updated: 1 }), slot("u~5.", { updated: 99 })];
  assert.deepEqual(logsOf(await merged(further, opened)), ["u.l.<."]);
  assert.deepEqual(logsOf(await merged(opened, further)), ["u.l.<."]);
});

test("copies that differ are both kept, once each, and each can still be continued", async () => {
  const copies = [slot("u.l."), slot("u.l3."), slot("u.l3."), slot("u.l3.d.")];
  assert.deepEqual(logsOf(await merged(...copies)), ["u.l.", "u.l3.d."]);
});

test("with the same moves, neither help nor time is forgotten", async () => {
  const later = slot("u.", { updated: 9 });
  assert.match((await merged(slot("u.", {}, true), later))[0].save, /assisted true/);
  assert.equal((await merged(slot("u.", { clockMs: 70 }), later))[0].clockMs, 70);
});

test("a save of the first release has the log that the engine gives it", () => {
  assert.equal(logOf("fairsquare 1\nid slide\nposition 1\nmoves u.l.d.\nend"), "u.l.d.<.<.");
  assert.equal(logOf("fairsquare 1\nid slide\nposition 0\nmoves \nend"), "");
});

test("no unfinished game is ever forgotten", async () => {
  const database = new MemoryDatabase();
  for (let number = 0; number < 120; number++) {
    const copy = slot("u.", { updated: number, state: number % 2 ? "underway" : "over" });
    await database.run((all) => mergeSlot(all, `slide.${number}`, copy, "here"));
  }
  await database.run((all) => forgetOldSlots(all, "slide"));
  const states = (await database.run((all) => slotsOf(all, "slide"))).map(({ state }) => state);
  assert.equal(states.filter((state) => state === "underway").length, 60);
  assert.equal(states.filter((state) => state === "over").length, 4);
});

test("home continues the unfinished game, past blank boards, links and dailies", () => {
  const underway = { state: "underway" };
  const visit = (state) => ({ state, isVisit: true });
  const [blank, finished] = [{ state: "untouched" }, { state: "over" }];
  assert.equal(slotToContinue([visit("untouched"), visit("over"), blank, underway]), underway);
  assert.equal(slotToContinue([blank, finished, underway]), blank);
  assert.equal(slotToContinue([visit("over"), finished]), finished);
  assert.equal(slotToContinue([]), undefined);
});
