// Fresh Sokoban levels: how long they take to deal, and how far apart the grades are.
// Each level is played to its end by following hints, which give the fewest pushes.
import { Game } from "fairsquare";
import { mean, percentile, printTable, target, timed } from "../report";

const SEEDS = 200;
/** Those with a par. */
const CAMPAIGN_LEVELS = 120;
const GRADES = [
  { name: "easy", leastPar: 7, mostPar: 12 },
  { name: "medium", leastPar: 16, mostPar: 22 },
  { name: "hard", leastPar: 26, mostPar: Infinity },
];

interface Sample {
  readonly board: string;
  readonly dealMs: number;
  readonly pushes: number;
  /** How often the keeper takes up a box other than the last one pushed. */
  readonly boxChanges: number;
}

function boxCells(board: string): number[] {
  return [...board.matchAll(/[$*]/g)].map((match) => match.index);
}

function play(id: string): Sample {
  const { result: game, ms: dealMs } = timed(() => new Game(id));
  const board = game.text();
  let [pushes, boxChanges, lastPushed] = [0, 0, -1];
  while (game.status() === "playing") {
    const before = boxCells(game.text());
    const hint = game.hint(1000);
    const moved = hint?.direction
      ? game.swipe(hint.direction)
      : game.click(hint?.x ?? 0, hint?.y ?? 0);
    if (!moved) throw new Error(`the hints for ${id} lead nowhere`);
    const after = boxCells(game.text());
    const arrived = after.find((cell) => !before.includes(cell));
    if (arrived === undefined) continue;
    pushes += 1;
    if (after.includes(lastPushed)) boxChanges += 1;
    lastPushed = arrived;
  }
  game.free();
  return { board, dealMs, pushes, boxChanges };
}

function playAll(count: number, idOf: (number: number) => string): Sample[] {
  return Array.from({ length: count }, (_, index) => play(idOf(index + 1)));
}

function spread(values: readonly number[]): string {
  return [0, 50, 100].map((percent) => Math.round(percentile(values, percent))).join(" / ");
}

const DIFFICULTY_HEADINGS = ["Boxes", "Par", "Mean par", "Changes of box"];

function difficulty(samples: readonly Sample[]): string[] {
  const pars = samples.map((sample) => sample.pushes);
  return [
    spread(samples.map((sample) => boxCells(sample.board).length)),
    spread(pars),
    mean(pars).toFixed(1),
    spread(samples.map((sample) => sample.boxChanges)),
  ];
}

function reportGrades(): void {
  const rows = GRADES.map(({ name, leastPar, mostPar }) => {
    const samples = playAll(SEEDS, (seed) => `sokoban?grade=${name}&seed=${seed}`);
    const times = samples.map((sample) => sample.dealMs);
    const range = mostPar === Infinity ? `${leastPar} or more` : `${leastPar} to ${mostPar}`;
    const isInRange = samples.every(({ pushes }) => pushes >= leastPar && pushes <= mostPar);
    return [
      name,
      ...difficulty(samples),
      new Set(samples.map((sample) => sample.board)).size,
      spread(times),
      `${target(`par ${range}`, isInRange)}; ${target("1 s", percentile(times, 100) <= 1000)}`,
    ];
  });
  printTable(
    `Fresh Sokoban levels, ${SEEDS} seeds a grade (least / median / most)`,
    ["Grade", ...DIFFICULTY_HEADINGS, "Distinct", "Deal, ms", "Target"],
    rows,
  );
}

function reportCampaign(): void {
  const levels = playAll(CAMPAIGN_LEVELS, (number) => `sokoban?level=${number}`);
  const rows = [];
  for (let end = 10; end <= CAMPAIGN_LEVELS; end += 10) {
    const ten = levels.slice(end - 10, end);
    const isLongEnough = mean(ten.map((level) => level.pushes)) >= 35;
    const verdict = end >= 60 ? target("mean par 35", isLongEnough) : "";
    rows.push([`${end - 9} to ${end}`, ...difficulty(ten), verdict]);
  }
  printTable(
    "The Sokoban campaign (least / median / most)",
    ["Levels", ...DIFFICULTY_HEADINGS, "Target"],
    rows,
  );
}

export function run(): void {
  reportGrades();
  reportCampaign();
}
