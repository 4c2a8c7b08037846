// What lies between a file's bytes and the engine: encodings and archives.
import assert from "node:assert/strict";
import { before, describe, test } from "node:test";
import init, { readLevels } from "fairsquare";
import { gzipSync, type Zippable, zipSync } from "fflate";
import iconv from "iconv-lite";

const BOARD = "######\n#@ $.#\n######";

const titled = (...titles: string[]) =>
  titles.map((title) => `${BOARD}\nTitle: ${title}\n\n`).join("");
const titlesIn = (file: Uint8Array) => readLevels(file).levels.map((level) => level.title);

function xml(label: string, title: string): string {
  const level = `<Level Id='${title}'><L>5#|#@$.#|5#</L></Level>`;
  return `<?xml version='1.0' encoding = '${label}'?><SokobanLevels>${level}</SokobanLevels>`;
}

before(() => init());

describe("a level file's encoding", () => {
  test("may be Unicode, with or without a byte order mark", () => {
    for (const encoding of ["utf8", "utf16le", "utf16be"]) {
      for (const titles of [["Café 推箱子"], ["Склад", "Дом"], ["One"]]) {
        for (const addBOM of [false, true]) {
          const file = iconv.encode(titled(...titles), encoding, { addBOM });
          assert.deepEqual(titlesIn(file), titles, `${encoding} ${addBOM}`);
        }
      }
    }
  });

  test("is told from one short title, however late it comes", () => {
    const early = titled(...Array.from({ length: 2000 }, (_, index) => `Level ${index}`));
    const samples = {
      win1252: ["François", "Größe", "Conceição", "é", "Äänekoski", "© Al’s “best”", "Müller"],
      gbk: ["推箱子", "第1关", "关", "轮回gx3a", "倉庫番", "围城（20x）"],
      win1251: ["Склад", "Первая комната", "Уровень 1"],
      shift_jis: ["倉庫番", "ながい廊下", "ステージ1"],
      big5: ["推箱子", "第1關", "長長的走廊"],
    };
    for (const [encoding, titles] of Object.entries(samples)) {
      for (const title of titles) {
        for (const text of [titled(title), early + titled(title)]) {
          assert.equal(titlesIn(iconv.encode(text, encoding)).at(-1), title, encoding);
        }
      }
    }
  });

  test("keeps no-break spaces in Latin-1 as floor", () => {
    const file = iconv.encode("#######\n#@\u00a0\u00a0$.#\n#######", "win1252");
    assert.equal(readLevels(file).levels[0]?.board, "#######\n#@  $.#\n#######");
  });

  test("is still UTF-8 when the file is cut within a character", () => {
    const file = Buffer.concat([Buffer.from(titled("推箱子")), Buffer.from([0xe6, 0x8e])]);
    assert.deepEqual(titlesIn(file), ["推箱子"]);
  });

  test("is the one that its XML declares", () => {
    const samples = {
      "windows-1251": "Склад",
      "KOI8-R": "Склад",
      Shift_JIS: "倉庫番",
      "EUC-JP": "倉庫番",
      "EUC-KR": "창고",
      GB2312: "小屋",
      Big5: "關",
      "ISO-8859-2": "Łódź",
      "ISO-8859-15": "Œuf €",
    };
    for (const [label, title] of Object.entries(samples)) {
      assert.deepEqual(titlesIn(iconv.encode(xml(label, title), label)), [title], label);
    }
  });

  test("is not a declared one that the bytes contradict", () => {
    for (const label of ["ISO-8859-1", "UTF-16", "GBK", "no-such"]) {
      assert.deepEqual(titlesIn(Buffer.from(xml(label, "推箱子"))), ["推箱子"], label);
    }
    assert.deepEqual(titlesIn(iconv.encode(xml("UTF-8", "Café"), "win1252")), ["Café"]);
  });
});

describe("a zip", () => {
  const level = (title: string) => Buffer.from(titled(title));

  test("gives its levels in the order of their files, each in its own encoding", () => {
    const files = {
      "set/10.xsb": iconv.encode(titled("Первая комната"), "win1251"),
      "set/2.slc": Buffer.from(xml("UTF-8", "推箱子")),
      "readme.txt": Buffer.from("Have fun"),
      "set/2.png": level("A picture"),
      "__MACOSX/set/._2.slc": level("A resource fork"),
    };
    for (const compression of [0, 6] as const) {
      const zip = zipSync(files, { level: compression });
      assert.deepEqual(titlesIn(zip), ["推箱子", "Первая комната"]);
    }
  });

  test("may unpack to 16 MB and no more, whatever its headers say", () => {
    const padded = (size: number) => Buffer.from(`${titled("One")};`.padEnd(size, "x"));
    assert.deepEqual(titlesIn(zipSync({ a: padded(2 ** 24) })), ["One"]);
    const zip = Buffer.from(zipSync({ a: padded(2 ** 23), b: padded(2 ** 23 + 1) }));
    const FIRST_UNPACKED_SIZE = 22;
    zip.writeUInt32LE(100, FIRST_UNPACKED_SIZE);
    assert.throws(() => readLevels(zip), { code: "file-too-large" });
  });

  test("may not hold countless files", () => {
    const files: Zippable = {};
    for (let index = 0; index <= 10_000; index++) files[index] = [Buffer.of(), { level: 0 }];
    assert.throws(() => readLevels(zipSync(files)), { code: "file-too-large" });
  });

  test("is refused if it is cut short or holds no level, as other archives are", () => {
    const zip = zipSync({ a: level("One"), b: level("Two") });
    const between = Buffer.from(zip).indexOf("PK\x03\x04", 1);
    for (const length of [6, 40, between, between + 10, between + 40]) {
      assert.throws(() => readLevels(zip.subarray(0, length)), { code: "archive" }, `${length}`);
    }
    assert.throws(() => readLevels(gzipSync(level("One"))), { code: "archive" });
    assert.throws(() => readLevels(zipSync({})), { code: "no-levels" });
  });
});

test("a level file over 16 MB is refused", () => {
  assert.throws(() => readLevels(new Uint8Array(2 ** 24 + 1)), { code: "file-too-large" });
});
