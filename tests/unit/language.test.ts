import assert from "node:assert/strict";
import { test } from "node:test";
import { languageFor } from "../../www/language";

test("a script counts for more than a region, and the first known language wins", () => {
  const expected = {
    "zh-Hant": ["zh-TW", "zh-hk", "zh-MO", "zh-Hant", "zh-Hant-CN", "ja,zh-TW,en"],
    zh: ["zh", "zh-CN", "zh-SG", "zh-Hans-HK"],
    en: ["en-GB,zh-TW", "fr", "zha", ""],
  };
  for (const [language, lists] of Object.entries(expected)) {
    for (const tags of lists) assert.equal(languageFor(tags.split(",")), language, tags);
  }
});
