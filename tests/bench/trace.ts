// Reads from Chromium's own trace how long the page's thread worked on each input.
import type { Page } from "@playwright/test";
import { sum } from "./report";

/** What the page notes, by its own clock in milliseconds. */
interface Notes {
  readonly inputs: { readonly type: string; readonly at: number }[];
  readonly frames: number[];
  readonly saves: number[];
}

/** On the page's clock too. */
interface Task {
  readonly start: number;
  readonly end: number;
}

/** Times are in microseconds. */
interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
}

declare const notes: Notes;

/** Call it before the page loads. The trace could tell these too, but would slow the page. */
export async function takeNotes(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const notes: Notes = { inputs: [], frames: [], saves: [] };
    Object.assign(window, { notes });
    for (const type of ["pointerdown", "pointermove", "pointerup", "keydown"]) {
      addEventListener(type, () => notes.inputs.push({ type, at: performance.now() }), true);
    }
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) =>
      request((time) => {
        notes.frames.push(performance.now());
        draw(time);
      });
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      notes.saves.push(performance.now());
      setItem.call(this, key, value);
    };
  });
}

/** It takes no trace, since that of an idle page may hold no task at all. */
export async function framesWithin(page: Page, milliseconds: number): Promise<number> {
  const countFrames = () => page.evaluate(() => notes.frames.length);
  const before = await countFrames();
  await page.waitForTimeout(milliseconds);
  return (await countFrames()) - before;
}

export class Trace {
  private constructor(
    private readonly tasks: readonly Task[],
    private readonly notes: Notes,
  ) {}

  static async of(page: Page, work: () => Promise<void>): Promise<Trace> {
    const browser = page.context().browser();
    if (!browser) throw new Error("the page has no browser to trace");
    await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
    const startedAt = await page.evaluate(() => {
      for (const list of Object.values(notes)) list.length = 0;
      return performance.mark("traced").startTime;
    });
    await work();
    const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
    // Not before the trace ends, or fetching the notes would count as the page's longest task.
    const noted = await page.evaluate(() => notes);
    return new Trace(tasksIn(events, startedAt), noted);
  }

  get longestTaskMs(): number {
    return Math.max(...this.tasks.map(({ start, end }) => end - start));
  }

  /** For each input of these types, in milliseconds. */
  answersTo(...types: string[]): number[] {
    return this.#timesOf(types).map((time) => this.#answerTo(time));
  }

  /** Leaves out the inputs that no save followed. They made no move, so their frames are easy. */
  movesBy(...types: string[]): number[] {
    const times = this.#timesOf(types);
    const moves = this.notes.saves.flatMap((save) => times.findLast((time) => time < save) ?? []);
    return [...new Set(moves)].map((time) => this.#answerTo(time));
  }

  #timesOf(types: string[]): number[] {
    return this.notes.inputs.filter(({ type }) => types.includes(type)).map(({ at }) => at);
  }

  /** Every task from the one that took the input to the one that painted the next frame. */
  #answerTo(input: number): number {
    const frame = this.notes.frames.find((time) => time >= input);
    if (frame === undefined) throw new Error("an input was never drawn");
    const between = this.tasks.filter(({ start, end }) => end >= input && start <= frame);
    return sum(between.map(({ start, end }) => end - start));
  }
}

function tasksIn(events: readonly TraceEvent[], markedAt: number): Task[] {
  const mark = events.find((event) => event.name === "traced");
  const tasks = events.flatMap(({ name, pid, tid, ts, dur = 0 }) => {
    if (name !== "ThreadControllerImpl::RunTask" || pid !== mark?.pid || tid !== mark.tid)
      return [];
    const start = markedAt + (ts - mark.ts) / 1000;
    return start > markedAt ? [{ start, end: start + dur / 1000 }] : [];
  });
  if (tasks.length === 0) throw new Error("the trace does not show the page's tasks");
  return tasks;
}
