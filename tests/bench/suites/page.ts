// How soon the page answers an input, on a slow phone.
import { type Visit, type Visitor, withSite } from "../browser";
import { dig, digSome, type Gesture, pan, pinch, swipe } from "../gestures";
import { percentile, printTable, target } from "../report";
import { SETTLE_MS, SLOW_CPU } from "../slow-phone";
import { framesWithin, Trace, takeNotes } from "../trace";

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
