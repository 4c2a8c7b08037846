// Inputs as people paste them, each with its right answer.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { before, test } from "node:test";
import init, { Game, readBoard, readLevels } from "fairsquare";
import { zipSync } from "fflate";

interface Sample {
  readonly form: string;
  readonly text?: string;
  readonly hex?: string;
  readonly slide?: string;
  readonly sokoban?: string;
  readonly id?: string;
  readonly mines?: string;
  readonly refused?: boolean;
  readonly mustNotSay?: string;
  readonly solution?: string;
  readonly titles?: string[];
}

const samples = (name: string): Sample[] =>
  JSON.parse(readFileSync(`tests/samples/${name}.json`, "utf8"));
const bytesOf = ({ text, hex }: Sample) => Buffer.from(hex ?? text ?? "", hex ? "hex" : "utf8");

before(() => init());

for (const sample of samples("boards")) {
  test(`a board: ${sample.form}`, () => {
    const read = () => readBoard(bytesOf(sample));
    if (sample.refused) assert.throws(read, { code: /^(slide-|not-a-board)/ });
    else if (sample.id) assert.equal(read(), sample.id);
    else
      assert.equal(new Game(read()).text(), sample.sokoban ?? sample.slide?.replaceAll("/", "\n"));
  });
}

for (const sample of samples("level-files")) {
  test(`a level file: ${sample.form}`, () => {
    const { levels, problems } = readLevels(bytesOf(sample));
    const titles = levels.map((level) => level.title);
    assert.deepEqual({ titles, problems }, { titles: sample.titles, problems: [] });
  });
}

function minesIn(id: string): string {
  const options = new URLSearchParams(id.split("?")[1]);
  const [width, height] = options.get("size").split("x").map(Number);
  const digits = [...options.get("layout")].map((digit) => Number.parseInt(digit, 16));
  const bits = digits.map((digit) => digit.toString(2).padStart(4, "0")).join("");
  const rows = bits.match(new RegExp(`.{${width}}`, "g")).slice(0, height);
  return rows.join("\n").replaceAll("0", ".").replaceAll("1", "*");
}

for (const sample of samples("other-programs")) {
  test(`another program's file: ${sample.form}`, () => {
    for (const file of sample.hex ? [bytesOf(sample)] : [bytesOf(sample), sample.text]) {
      if (sample.refused) {
        const isRight = ({ code, message }) =>
          code === (sample.titles ? "archive" : "not-a-board") &&
          !(sample.mustNotSay && message.includes(sample.mustNotSay));
        assert.throws(() => (sample.titles ? readLevels(file) : readBoard(file)), isRight);
      } else if (sample.titles) {
        const found = readLevels(file).levels.map(({ title, solutions }) => [title, solutions[0]]);
        const wanted = sample.titles.map((title) => [title, sample.solution]);
        assert.deepEqual(found, wanted);
      } else if (sample.mines) {
        assert.equal(minesIn(readBoard(file)), sample.mines);
      } else {
        assert.equal(new Game(readBoard(file)).text(), sample.slide.replaceAll("/", "\n"));
      }
    }
  });
}

test("a deflated zip may unpack to 16 MB and no more, whatever its headers say", () => {
  const padded = (size: number) => Buffer.from("#####\n#@$.#\n#####\n;".padEnd(size, "x"));
  assert.equal(readLevels(zipSync({ a: padded(2 ** 24) })).levels.length, 1);
  const zip = Buffer.from(zipSync({ a: padded(2 ** 23), b: padded(2 ** 23 + 1) }));
  const FIRST_UNPACKED_SIZE = 22;
  zip.writeUInt32LE(100, FIRST_UNPACKED_SIZE);
  assert.throws(() => readLevels(zip), { code: "file-too-large" });
});

test("a file or a text over 16 MB is refused", () => {
  for (const file of [new Uint8Array(2 ** 24 + 1), "x".repeat(2 ** 24 + 1)]) {
    assert.throws(() => readLevels(file), { code: "file-too-large" });
    assert.throws(() => readBoard(file), { code: "file-too-large" });
  }
});

test("a refusal carries where the trouble is", () => {
  assert.throws(() => readBoard(Buffer.from("1 2 3/4 0 5/7 3 6")), {
    code: "slide-wrong-tiles",
    details: { row: 3, column: 2, repeated: 3, missing: 8 },
  });
});
