// Seeking in long replays.
import { Game } from "fairsquare";
import * as engine from "#full";
import { percentile, printTable, target, timed } from "../report";

const MOVES = 100_000;
const MOST_SEEK_MS = 100;
/** As parts of the whole: end to end both ways, long jumps, and short ones near the end. */
const SEEKS = [1, 0, 0.5, 0.99, 0.01, 0.98, 0.97, 0.6, 1, 0.999];
const ROUND_TRIP = ["up", "right", "down", "left"] as const;

export function run(): void {
  const yard = "sokoban?board=######|#----#|#@---#|#-$.-#|######";
  const flag = (game: Game, move: number) => game.hold(move % 100, 99);
  const circle = (game: Game, move: number) => game.swipe(ROUND_TRIP[move % 4] ?? "up");
  const rows = [
    measure("mines", longSave("mines?size=100x100&mines=2000&seed=1&start=0", flag)),
    measure("sokoban", longSave(yard, circle)),
    measure("slide", longSave("slide?size=10x10&seed=1", circle)),
    measure("snake", longSave("snake?size=64x64&step=100&seed=1", followAutopilot)),
  ];
  const headings = ["Game", "Entries", "Open, ms", "Next entry, ms", "Slowest seek, ms", "Target"];
  printTable("Seeking in a replay of 100,000 moves", headings, rows);
}

function followAutopilot(game: Game): boolean {
  const way = game.hint(0)?.direction;
  if (way) game.swipe(way);
  return game.status() === "playing";
}

/** Every tenth move is undone and made again, where the game allows. */
function longSave(id: string, play: (game: Game, move: number) => boolean): string {
  const game = new Game(id);
  for (let tries = 0, moves = 0; moves < MOVES; tries++) {
    if (game.status() !== "playing") throw new Error(`${id} ended after ${moves} moves`);
    if (play(game, tries)) moves++;
    game.tick(100);
    if (tries % 10 === 0 && game.undo()) game.redo();
  }
  const save = game.save();
  game.free();
  return save;
}

function measure(name: string, save: string) {
  const game = engine.Game.restore(save);
  const { result: replay, ms: openMs } = timed(() => engine.replayOf(game));
  const entries = engine.replayTimesOf(replay).length;
  const seekMs = (entryCount: number) => timed(() => engine.seekEntry(replay, entryCount)).ms;
  const slowestMs = Math.max(...SEEKS.map((part) => seekMs(Math.floor(part * entries))));
  const stepsMs = Array.from({ length: 99 }, (_, step) => seekMs(entries - 99 + step));
  return [
    name,
    entries,
    openMs.toFixed(1),
    percentile(stepsMs, 50).toFixed(3),
    slowestMs.toFixed(1),
    target(`${MOST_SEEK_MS} ms`, slowestMs < MOST_SEEK_MS),
  ];
}
