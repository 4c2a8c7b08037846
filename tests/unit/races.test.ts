// Races between phones in memory, with links made and read by the real engine.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { Game } from "fairsquare";
import { answerChallenge, makeChallenge, readChallenge, renameSender } from "#full";
import { readFriends } from "../../www/storage/friends";
import {
  CHALLENGER,
  endOf,
  keyAgainstChallenger,
  REPLIER,
  raceAgainst,
  readRaceHere,
} from "../../www/storage/race-links";
import { MemoryDatabase } from "./support";

await init();

const SLIDE = "slide?board=1,2,3/4,0,6/7,5,8";
/** Its mines are at the right-hand corners, and one more dig wins it. */
const MINES = "mines?size=4x3&deal=random&start=0&layout=101";

function slideWonIn(timeMs) {
  const game = new Game(SLIDE);
  game.swipe("up");
  game.tick(timeMs);
  game.swipe("left");
  return game;
}

class Phone extends MemoryDatabase {
  static async of(digit, texts = {}) {
    const phone = new Phone(texts);
    phone.id = digit.repeat(10);
    await phone.update("own-id", phone.id, { since: 1 });
    return phone;
  }

  challenge(game, name = "") {
    return makeChallenge(game, name, false, this.id).address;
  }

  /** Gives the place of this player's run in the link. */
  async open(address) {
    const race = readChallenge(address);
    await this.change("race-link", [race, 2000]);
    return (await this.run((entries) => readRaceHere(entries, race))).own;
  }

  /** Ends a run, and gives the reply that is then on offer. */
  async race(address, game) {
    await this.open(address);
    const [race, reply] = [
      readChallenge(address),
      answerChallenge(address, game, "", false, this.id),
    ];
    const key = keyAgainstChallenger(race);
    const ended = { ...raceAgainst(race, CHALLENGER, 2), ...endOf(reply, REPLIER), isSent: false };
    await this.update("race", key, ended);
    return (await this.all("race")).get(key).answer;
  }

  async scores() {
    const { friends } = await this.run(readFriends);
    return friends.map(({ person, score }) => `${person.name}:${score.won}-${score.lost}`).sort();
  }

  async waiting() {
    return (await this.run(readFriends)).friends.flatMap(({ waiting }) => waiting);
  }
}

const phones = (digits) => Promise.all([...digits].map((digit) => Phone.of(digit)));

test("a mine that is hit and taken back decides the race on both phones", async () => {
  const [ada, bo] = await phones("ab");
  const [first, second] = [new Game(MINES), new Game(MINES)];
  first.tick(9000);
  first.click(3, 1, false);
  const challenge = ada.challenge(first, "Ada");
  second.click(3, 0, false);
  await bo.race(challenge, second);
  second.undo();
  second.click(3, 1, false);
  assert.equal(second.status(), "won");
  await ada.open(await bo.race(challenge, second));
  assert.deepEqual([await ada.scores(), await bo.scores()], [[":1-0"], ["Ada:0-1"]]);
});

test("three unnamed friends count once each, before and after typing a name", async () => {
  const [ada, ...friends] = await phones("abcd");
  const challenge = ada.challenge(slideWonIn(900));
  const replies = await Promise.all(friends.map((one) => one.race(challenge, slideWonIn(500))));
  for (const reply of [...replies, renameSender(replies[0], "Bo").address, replies[0]]) {
    assert.equal(await ada.open(reply), CHALLENGER);
  }
  assert.deepEqual(await ada.scores(), [":0-1", ":0-1", "Bo:0-1"]);
  assert.equal(await friends[0].open(renameSender(replies[0], "Bo").address), REPLIER);
  assert.equal(await friends[0].open(replies[1]), undefined, "another's reply is not “You”");
  assert.deepEqual(await friends[0].scores(), [":1-0"]);
});

test("a race waits to be run, and then to be sent, however often its link is opened", async () => {
  const [ada, bo] = await phones("ab");
  const challenge = ada.challenge(slideWonIn(900));
  await bo.open(challenge);
  assert.equal((await bo.waiting()).length, 1);
  await bo.open(await bo.race(challenge, slideWonIn(500)));
  await bo.open(challenge);
  const [{ key, ...unsent }] = await bo.waiting();
  await bo.update("race", key, { ...unsent, isSent: true });
  await bo.race(challenge, slideWonIn(100));
  assert.deepEqual(await bo.waiting(), []);
});

test("the player's own link is no race, even where only their id is known", async () => {
  const [ada, bo, adasOther] = await phones("aba");
  const challenge = ada.challenge(slideWonIn(900));
  for (const phone of [ada, adasOther]) {
    assert.equal(await phone.open(challenge), CHALLENGER);
    assert.deepEqual(await phone.scores(), []);
    await phone.open(await bo.race(challenge, slideWonIn(5000)));
    assert.deepEqual(await phone.scores(), [":1-0"]);
  }
});

test("two runs that fit a link only one at a time are unchecked on both phones", async () => {
  const wander = (state) => {
    const game = new Game("slide?size=6x6&seed=1");
    for (let move = 0, next = state; move < 3600; move++) {
      next = (next * 48271) % 2147483647;
      game.swipe(["up", "down", "left", "right"][(next >> 8) % 4]);
      game.tick(next % 512);
    }
    return game;
  };
  const [ada, bo] = await phones("ab");
  const challenge = ada.challenge(wander(1));
  assert.ok(readChallenge(challenge).isChecked);
  await ada.open(await bo.race(challenge, wander(2)));
  for (const phone of [ada, bo]) {
    assert.equal((await phone.run(readFriends)).friends[0].races[0].end.isChecked, false);
  }
});

test("a removed race leaves the score, outlasts a restore, and comes back as it ended", async () => {
  const [ada, bo] = await phones("ab");
  const challenge = ada.challenge(slideWonIn(900), "Ada");
  await bo.race(challenge, slideWonIn(500));
  const [backup, [{ key, ...race }]] = [bo.backup(), await bo.waiting()];
  await bo.update("race", key, { ...race, isRemoved: true });
  await bo.restore(backup);
  assert.deepEqual(await bo.scores(), ["Ada:0-0"]);
  await bo.open(challenge);
  assert.deepEqual(await bo.scores(), ["Ada:1-0"]);
});

test("the second release's races are counted by name, and merge with the same friend's id", async () => {
  const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/f425efb/${name}.json`, "utf8"));
  const [ada, bo] = [await Phone.of("a", fixture("storage").database), await Phone.of("b")];
  const before = await ada.scores();
  assert.deepEqual(before, ["Bo:1-0", "小明:0-0"]);
  await ada.open(fixture("links").challenge.split("#")[1]);
  assert.deepEqual(await ada.scores(), before);
  await ada.race(bo.challenge(slideWonIn(100), "Bo"), slideWonIn(500));
  await ada.update("person", "name:bo", { sameAs: bo.id });
  assert.deepEqual(await ada.scores(), ["Bo:1-1", "小明:0-0"]);
});

test("replies with no id count once for each run", async () => {
  const ada = await Phone.of("a");
  const challenge = ada.challenge(slideWonIn(900));
  const replyOf = (timeMs, name) => answerChallenge(challenge, slideWonIn(timeMs), name, false);
  for (const reply of [replyOf(100, ""), replyOf(200, ""), replyOf(200, "Bo")]) {
    await ada.open(reply.address);
  }
  assert.deepEqual(await ada.scores(), [":0-2"]);
  for (const reply of [replyOf(300, "Cy"), replyOf(400, "Cy")]) await ada.open(reply.address);
  await ada.race(makeChallenge(slideWonIn(900), "CY", false).address, slideWonIn(1));
  assert.deepEqual(await ada.scores(), [":0-2", "Cy:1-1"]);
});
