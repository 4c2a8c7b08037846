import assert from "node:assert/strict";
import { test } from "node:test";
import { streakOf } from "../../www/storage/daily-results";

// Today, the zone here, the zone of each day played, and the streak.
const cases = {
  "a run up to today": ["12-25", 0, { "12-22": 0, "12-24": 0, "12-25": 0 }, 2],
  "a run up to yesterday": ["12-25", 0, { "12-23": 0, "12-24": 0 }, 2],
  "a missed day": ["03-30", 60, { "03-27": 0, "03-28": 0 }, 0],
  "summer time": ["03-30", 60, { "03-28": 0, "03-29": 60 }, 2],
  "a flight west": ["12-24", -600, { "12-24": 780, "12-25": 780 }, 2],
  "a flight east": ["12-26", 780, { "12-23": -480, "12-24": -480 }, 2],
  "playing tomorrow early": ["12-25", 0, { "12-23": 0, "12-24": 0, "12-26": 0 }, 2],
  "playing the day after early": ["12-25", 0, { "12-24": 0, "12-25": 0, "12-27": 0 }, 2],
  "a wrong clock": ["03-25", 0, { "03-23": 0, "03-24": 0, "12-01": 0 }, 2],
};

for (const [what, [today, zone, played, streak]] of Object.entries(cases)) {
  test(`after ${what} the streak is ${streak}`, () => {
    const days = Object.entries(played).map(([date, zone]) => [
      `2026-${date}`,
      { zone, games: {} },
    ]);
    assert.equal(streakOf(Object.fromEntries(days), `2026-${today}`, zone), streak);
  });
}
