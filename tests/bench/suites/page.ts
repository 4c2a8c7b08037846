// How soon the page is playable, and how soon it answers, on a slow phone.
import { GAMES, type Visit, type Visitor, whenBoardWasDrawn, withSite } from "../browser";
import { dig, digSome, type Gesture, pan, pinch, swipe } from "../gestures";
import { percentile, printTable, target } from "../report";
import { framesWithin, Trace, takeNotes } from "../trace";

const SLOW_CPU = { rate: 4 };
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
/** Long enough for the browser to finish opening a window, which takes both cores of two. */
const SETTLE_MS = 2500;
const LOADS = 3;
const IDLE_MS = 2000;
const BETWEEN_GESTURES_MS = 200;
const EXPERT = "mines?size=30x16&mines=99&seed=7";
const LARGEST_MINES = "mines?size=100x100&mines=2000&seed=7";
const NEW_GAMES = [EXPERT, "sokoban?grade=medium", "slide?size=5x5", "snake?size=29x37"];
const DEALS = 5;
const DEAL_MS = 800;
const NEW_GAME_MS = 30;
const ANSWER_MS = 12;
const LONGEST_TASK_MS = 50;

interface Play {
  readonly name: string;
  readonly id: string;
  readonly gesture: Gesture;
  readonly gestures: number;
  /** The events that make moves. Without them, the gesture only moves the view. */
  readonly movesBy?: readonly string[];
  /** Brings the game to where the timing starts. */
  readonly prepare?: (visitor: Visitor) => Promise<void>;
}

const swiping = { gesture: swipe, gestures: 120, movesBy: ["pointermove"] };
const digging = { gesture: dig, gestures: 240, movesBy: ["pointerup", "keydown"] };
const viewing = { id: EXPERT, gestures: 12, prepare: digSome };
const PLAYS: readonly Play[] = [
  { name: "Expert Minesweeper", id: EXPERT, ...digging },
  { name: "Sokoban level 60", id: "sokoban?level=60", ...swiping },
  { name: "Slide 5x5", id: "slide?size=5x5&seed=7", ...swiping },
  { name: "Classic Snake", id: "snake?size=29x37&step=200&edges=wrap&seed=7", ...swiping },
  { name: "Pinching Expert", gesture: pinch, ...viewing },
  { name: "Panning Expert", gesture: pan, ...viewing },
  { name: "Minesweeper 100x100", id: LARGEST_MINES, ...digging, gestures: 120 },
];

export async function run(): Promise<void> {
  await withSite(async (visit) => {
    await measureLoads(visit);
    const rows = [];
    for (const play of PLAYS) rows.push(await visit("en", (visitor) => measurePlay(visitor, play)));
    const headings = [
      "Board",
      "Inputs",
      "Median ms",
      "p95 ms",
      "Longest task ms",
      "Idle frames",
      "Target",
    ];
    printTable("From an input to its drawn frame, CPU 4x slower", headings, rows);
    await measureNewGames(visit);
  });
}

async function measureLoads(visit: Visit): Promise<void> {
  const rows = [];
  for (const game of GAMES) {
    const times = [];
    for (let count = 0; count < LOADS; count++) {
      const time = await visit("en", async ({ page, devtools, open }) => {
        await page.waitForTimeout(SETTLE_MS);
        await devtools.send("Network.enable");
        await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
        await devtools.send("Emulation.setCPUThrottlingRate", SLOW_CPU);
        await open(game);
        return whenBoardWasDrawn(page);
      });
      times.push(Math.round(time));
    }
    const median = percentile(times, 50);
    rows.push([game, median, Math.max(...times), target("1,000 ms", median <= 1000)]);
  }
  const title = "To a playable board at 1.6 Mbit/s, 150 ms latency, CPU 4x slower";
  printTable(title, ["Game", "Median ms", "Slowest ms", "Target"], rows);
}

async function measureNewGames(visit: Visit): Promise<void> {
  const rows = [];
  for (const id of NEW_GAMES) {
    const times = await visit("en", async ({ page, devtools, open }) => {
      await takeNotes(page);
      await open(id);
      await page.waitForTimeout(SETTLE_MS);
      await devtools.send("Emulation.setCPUThrottlingRate", SLOW_CPU);
      const traces = [];
      for (let count = 0; count < DEALS; count++) {
        const deal = () => page.keyboard.press("n").then(() => page.waitForTimeout(DEAL_MS));
        traces.push(await Trace.of(page, deal));
      }
      return traces.map((trace) => trace.longestTaskMs);
    });
    const median = percentile(times, 50);
    rows.push([id, median.toFixed(0), target(`${NEW_GAME_MS} ms`, median <= NEW_GAME_MS)]);
  }
  const title = "A new game's longest task on the page's thread, CPU 4x slower";
  printTable(title, ["Game", "Median ms", "Target"], rows);
}

async function measurePlay(visitor: Visitor, play: Play): Promise<(string | number)[]> {
  const { page, devtools } = visitor;
  await takeNotes(page);
  await visitor.open(play.id);
  await play.prepare?.(visitor);
  await page.waitForTimeout(SETTLE_MS);
  const idleFrames = await framesWithin(page, IDLE_MS);
  await devtools.send("Emulation.setCPUThrottlingRate", SLOW_CPU);
  const trace = await Trace.of(page, async () => {
    for (let count = 0; count < play.gestures; count++) {
      await play.gesture(visitor, count);
      await page.waitForTimeout(BETWEEN_GESTURES_MS);
    }
  });
  const { movesBy } = play;
  const answers = movesBy ? trace.movesBy(...movesBy) : trace.answersTo("pointermove");
  const slowMs = percentile(answers, 95);
  const isSmooth = trace.longestTaskMs <= LONGEST_TASK_MS && idleFrames === 0;
  const verdict = target(`${ANSWER_MS}, ${LONGEST_TASK_MS}, 0`, slowMs < ANSWER_MS && isSmooth);
  const times = [percentile(answers, 50), slowMs, trace.longestTaskMs].map((ms) => ms.toFixed(1));
  return [play.name, answers.length, ...times, idleFrames, verdict];
}
