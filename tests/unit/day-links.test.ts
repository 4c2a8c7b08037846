// The link of a day: what it carries, what it refuses, and how it is found in a chat.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { friendAddressesIn } from "../../www/links/chat";
import { datesInLink, readDayAddress, sharedDayAddress } from "../../www/links/day-link";
import { writeDigits } from "../../www/links/mixed-radix";
import { tidyName } from "../../www/links/sender";
import { dailyGames, readUnsignedResults } from "../../www/links/shared-result";
import { hashOf } from "../../www/storage/format";
import { Dice } from "./support/players";

const DATE = "2027-01-09";
const LETTERS = [..."0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"];
const fixture = JSON.parse(readFileSync("tests/fixtures/day-link-v2.json", "utf8"));

function daysOf(resultFor) {
  const days = {};
  for (const date of datesInLink(DATE)) {
    for (const game of dailyGames) {
      const result = resultFor();
      if (result) days[date] = { ...days[date], [game]: result };
    }
  }
  return days;
}

function randomResult(dice) {
  const measure = dice.pick(["timeMs", "moves", "pushes", "overPar", "score"]);
  const amount = dice.below(1e6) * (measure === "timeMs" ? 100 : 1);
  const flags = { isAssisted: dice.oneIn(2), isAfterWeek: dice.oneIn(2) };
  return { stars: dice.below(4), measure, amount, tries: 1 + dice.below(99), ...flags };
}

function withChecksum(data, date = DATE) {
  const checksum = writeDigits([[hashOf(date + data), 2 ** 32]]).padStart(6, "0");
  return `daily/${date}/shared/${data}${checksum}`;
}

test("a link of each version opens whole", () => {
  assert.deepEqual(readDayAddress(fixture.address), { date: DATE, shared: fixture.shared });
  assert.equal(sharedDayAddress(DATE, fixture.shared), fixture.address);
  const { unsigned } = readDayAddress(`daily/${DATE}/shared/t41300s3n1-x-p88s1n12h-x`);
  const plain = { tries: 1, isAssisted: false, isAfterWeek: false };
  assert.deepEqual(readUnsignedResults(unsigned), {
    mines: { ...plain, stars: 3, measure: "timeMs", amount: 41_300 },
    slide: { ...plain, stars: 1, measure: "moves", amount: 88, tries: 12, isAssisted: true },
  });
});

test("any sender and any seven days come through a link", () => {
  const dice = new Dice(1);
  for (let turn = 0; turn < 300; turn++) {
    const id = Array.from({ length: 10 }, () => dice.below(16).toString(16)).join("");
    const name = dice.pick(["", "Ada", "<b>Zoë & 小明</b>", "🙂".repeat(24)]);
    const days = daysOf(() => !dice.oneIn(1 + (turn % 5)) && randomResult(dice));
    const shared = { sender: { id, name }, sentAt: dice.below(2 ** 32), days };
    assert.deepEqual(readDayAddress(sharedDayAddress(DATE, shared)).shared, shared);
  }
});

test("the longest link has at most 300 characters, all of which chats keep", () => {
  const most = { stars: 3, measure: "score", amount: 1e12, tries: 1e6 };
  const days = daysOf(() => ({ ...most, isAssisted: true, isAfterWeek: true }));
  const sender = { id: "ffffffffff", name: "\u{10ffff}".repeat(99) };
  const address = sharedDayAddress(DATE, { sender, sentAt: 2 ** 34, days });
  assert.ok(address.length <= 300, `${address.length}`);
  assert.match(address, /^daily\/2027-01-09\/shared\/[a-zA-Z\d]+$/);
  const { amount, tries } = readDayAddress(address).shared.days[DATE].snake;
  assert.deepEqual([amount, tries], [999_999, 99]);
});

test("a link that is cut, altered, oversized or newer says which", () => {
  const { address } = fixture;
  for (let place = "daily/".length; place < address.length; place++) {
    const [before, after] = [address.slice(0, place), address.slice(place + 1)];
    const altered = ["", "0", "z", "-", "é"].map((other) => before + other + after);
    for (const bad of [before, ...altered]) {
      if (bad === address || bad === `daily/${DATE}`) continue;
      assert.throws(() => readDayAddress(bad), { code: "damaged-day" }, bad);
    }
  }
  for (const bad of ["daily/2027-02-30", `daily/${DATE}/shared/t41300s4n1-x-x-x`]) {
    assert.throws(() => readDayAddress(bad), { code: "damaged-day" });
  }
  assert.throws(() => readDayAddress(address + "a".repeat(1e6)), { code: "too-large" });
  assert.throws(() => readDayAddress(withChecksum("3abc")), { code: "newer-day" });
});

test("random data under a good checksum is refused, or reads as a link that we could write", () => {
  const dice = new Dice(2);
  let opened = 0;
  for (let turn = 0; turn < 5000; turn++) {
    const data = Array.from({ length: dice.below(268) }, () => dice.pick(LETTERS)).join("");
    const date = dice.pick([DATE, "0000-01-01", "9999-12-31"]);
    let shared: ReturnType<typeof readDayAddress>["shared"];
    try {
      shared = readDayAddress(withChecksum(`2${data}`, date)).shared;
    } catch (error) {
      assert.equal(error.code, "damaged-day");
      continue;
    }
    opened++;
    assert.deepEqual(readDayAddress(sharedDayAddress(date, shared)).shared, shared);
  }
  assert.ok(opened > 1000 && opened < 5000, `${opened}`);
});

test("a name is short plain text", () => {
  assert.equal(tidyName("  <b>Zoë</b>\n"), "<b>Zoë</b>");
  assert.equal(tidyName("a\u202eb\0c\ud800"), "abc");
  assert.equal(tidyName("🙂".repeat(30)), "🙂".repeat(24));
});

test("every link in a chat is found, however the chat was saved", () => {
  const addresses = [
    fixture.address,
    `daily/${DATE}/shared/x-x-p26s3n1-x`,
    "challenge/slide/2aB-c9",
  ];
  const links = addresses.map((one) => `https://example.org/?length=${one.length + 1}#${one}`);
  const chat = `[9:01] Ada: 8/12\n${links[0]}\n小明：${links[1]}。好\nBo: (${links[2]}). Ada: ${links[0]} ok`;
  const variants = {
    plain: chat,
    crlf: chat.replaceAll("\n", "\r\n"),
    utf16: Buffer.from(chat, "utf16le").toString("latin1"),
    withoutLengths: chat.replace(/\?length=\d+/g, ""),
    redirected: links.map((link) => `https://go.test/?u=${encodeURIComponent(link)}&s=1`).join(" "),
    wrapped: links.map((link) => link.replace(/(.{70})/g, "$1\r\n> ")).join("\n> "),
    runTogether: links.join(""),
    json: JSON.stringify(links).replaceAll("/", "\\/"),
  };
  for (const [name, text] of Object.entries(variants)) {
    assert.deepEqual(friendAddressesIn(text), addresses, name);
  }
});
