// Inputs as people paste them, each with its right answer.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { before, test } from "node:test";
import init, { Game, readBoard, readLevels } from "fairsquare";

interface Sample {
  readonly form: string;
  readonly text?: string;
  readonly hex?: string;
  readonly slide?: string;
  readonly sokoban?: string;
  readonly id?: string;
  readonly refused?: boolean;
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

test("a refusal carries where the trouble is", () => {
  assert.throws(() => readBoard(Buffer.from("1 2 3/4 0 5/7 3 6")), {
    code: "slide-wrong-tiles",
    details: { row: 3, column: 2, repeated: 3, missing: 8 },
  });
});
