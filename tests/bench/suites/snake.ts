// Snake's autopilot, driven as any script would drive it: hint, swipe, tick.
import { Game } from "fairsquare";
import { mean, percentile, printTable, sum, target, timed } from "../report";

interface Board {
  readonly options: string;
  readonly games: number;
  /** The mean steps of twanvl/snake's best agent. */
  readonly publishedSteps?: number;
  readonly mostMsPerMove?: number;
}

const boards: readonly Board[] = [
  { options: "size=10x10", games: 1000, publishedSteps: 1032 },
  { options: "size=20x20", games: 30, publishedSteps: 11_127 },
  { options: "size=30x30", games: 10, publishedSteps: 47_487, mostMsPerMove: 1 },
  { options: "size=7x10", games: 1000 },
  { options: "size=10x10&edges=wrap", games: 100 },
  { options: "size=14x20&maze=mill", games: 10 },
  { options: "size=29x37", games: 1 },
];

const TWISTS = ["none", "portals", "rubble", "poison", "flip", "peaceful"];
const TWIST_GAMES = 300;

function playOut(id: string) {
  const game = new Game(id);
  const mostSteps = game.text().length ** 2;
  const hintMs: number[] = [];
  while (game.status() === "playing" && hintMs.length < mostSteps) {
    const { result: hint, ms } = timed(() => game.hint(0));
    hintMs.push(ms);
    if (hint?.direction) game.swipe(hint.direction);
    game.tick(1);
  }
  const isWon = game.status() === "won";
  game.free();
  return { isWon, steps: hintMs.length, ms: sum(hintMs), slowestMs: percentile(hintMs, 100) };
}

function measure({ options, games, publishedSteps, mostMsPerMove }: Board) {
  const results = Array.from({ length: games }, (_, seed) =>
    playOut(`snake?${options}&step=1&seed=${seed}`),
  );
  const won = results.filter((result) => result.isWon).length;
  const steps = results.map((result) => result.steps);
  const msPerMove = sum(results.map((result) => result.ms)) / sum(steps);
  const slowestMs = Math.max(...results.map((result) => result.slowestMs));
  const targets = [
    target("none lost", won === games),
    publishedSteps && target(`under ${publishedSteps} steps`, mean(steps) < publishedSteps),
    mostMsPerMove && target(`under ${mostMsPerMove} ms`, msPerMove < mostMsPerMove),
  ];
  return [
    options,
    `${won}/${games}`,
    Math.round(mean(steps)),
    msPerMove.toFixed(3),
    slowestMs.toFixed(1),
    targets.filter(Boolean).join("; "),
  ];
}

function measureTwist(options: string) {
  const results = Array.from({ length: TWIST_GAMES }, (_, seed) =>
    playOut(`snake?${options}&goal=30&step=1&seed=${seed}`),
  );
  const won = results.filter((result) => result.isWon).length;
  const steps = results.map((result) => result.steps);
  const msPerMove = sum(results.map((result) => result.ms)) / sum(steps);
  const verdict = target("99%, 1 ms", won >= 0.99 * TWIST_GAMES && msPerMove < 1);
  return [options, `${won}/${TWIST_GAMES}`, Math.round(mean(steps)), msPerMove.toFixed(3), verdict];
}

export function run(): void {
  const headings = ["Board", "Filled", "Mean steps", "ms a move", "Slowest move, ms", "Target"];
  printTable("Snake autopilot", headings, boards.map(measure));
  const games = TWISTS.flatMap((twist) =>
    [1, 5].map((apples) => `twist=${twist}&apples=${apples}`),
  );
  const twistHeadings = ["Options", "Won", "Mean steps", "ms a move", "Target"];
  printTable("Snake autopilot, to 30 on 14x20", twistHeadings, games.map(measureTwist));
}
