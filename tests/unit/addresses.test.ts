import assert from "node:assert/strict";
import { test } from "node:test";
import { looksMangled } from "../../www/links/board-link";
import { addDays, dailyDateOf } from "../../www/links/calendar";

test("a daily address names a real date", () => {
  assert.equal(dailyDateOf("daily/2028-02-29/mines"), "2028-02-29");
  for (const address of ["daily/2027-02-29/mines", "daily/2027-13-01/mines", "daily", "mines"]) {
    assert.equal(dailyDateOf(address), undefined, address);
  }
  assert.equal(addDays("2026-12-31", 1), "2027-01-01");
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
