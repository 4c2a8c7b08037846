// Every day in the golden file: its boards are the recorded ones, quick to deal, and can be won.
import { readFileSync } from "node:fs";
import { Game } from "fairsquare";
import { printTable, target, timed } from "../report";

const WEEK_BEGINS = "2027-01-04";
const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
const MOST_MOVES = 50_000;

function isWonByHints(game: Game): boolean {
  for (let moves = 0; game.status() === "playing" && moves < MOST_MOVES; moves++) {
    const { action, x = 0, y = 0, direction, reason } = game.hint(0) ?? {};
    if (!action || action === "undo" || reason === "guess") return false;
    if (action !== "swipe") game[action](x, y);
    else if (direction) game.swipe(direction);
    game.tick(1000);
  }
  return game.status() === "won";
}

function measure(line: string) {
  const [id = "", recorded] = line.split("\t");
  const [, date = "", name] = id.split("/");
  const { result: game, ms } = timed(() => new Game(id));
  const board = name === "sokoban" ? game.text().replaceAll("\n", "|") : game.id();
  const { par } = game.measures();
  const isInTheWeek = date >= WEEK_BEGINS;
  // Snake had no goal then, and is done however it ends.
  const isWon = (!isInTheWeek && name === "snake") || isWonByHints(game);
  game.free();
  const kind = isInTheWeek ? `${WEEKDAYS[new Date(date).getUTCDay()]}` : "Before the week";
  return { kind, ms, par, isWon, isRecorded: board === recorded };
}

export function run(): void {
  const deals = readFileSync("tests/fixtures/dailies.tsv", "utf8")
    .trimEnd()
    .split("\n")
    .map(measure);
  const rows = [...new Set(deals.map(({ kind }) => kind))].map((kind) => {
    const ofKind = deals.filter((deal) => deal.kind === kind);
    const pars = ofKind.flatMap(({ par }) => par ?? []);
    const slowestMs = Math.max(...ofKind.map(({ ms }) => ms));
    const targets = [
      target(
        "as recorded",
        ofKind.every(({ isRecorded }) => isRecorded),
      ),
      target(
        "all won",
        ofKind.every(({ isWon }) => isWon),
      ),
      target("under 1 s", slowestMs < 1000),
    ];
    const parRange = `${Math.min(...pars)} to ${Math.max(...pars)}`;
    return [kind, ofKind.length, parRange, slowestMs.toFixed(0), targets.join("; ")];
  });
  printTable("Today's four", ["Day", "Deals", "Sokoban's par", "Slowest deal, ms", "Target"], rows);
}
