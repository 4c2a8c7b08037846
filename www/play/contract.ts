// What a game gives the shell. In return it gets a `Table`.
import type { Game } from "#play";
import type { Layout } from "../board/camera";
import type { Frame } from "../board/frame";
import type { Point } from "../board/geometry";
import type { Controls } from "../input/controls";
import type { Action } from "../ui/dom";
import type { Table } from "./table";

/** The default export of a game's `index.ts`. */
export interface GameModule {
  /** What to deal when there is no game to resume. */
  firstId(): string;
  /** A small board that is quick to deal, on which the engine warms up. */
  readonly practiceId: string;
  /** The day's deal, which must be the same board on every device. */
  dailyId(seed: number): string;
  /** Has the worker deal an id that the page's engine cannot, and gives it spelt out. */
  dealSlowly?(id: string, signal: AbortSignal): Promise<string | undefined>;
  /** Called once for each deal, and once for each replay. */
  mount(table: Table): GameView;

  /** The key under which a game's result is kept. It is stored, so it never changes. */
  modeOf(game: Game): string;
  /** That key in words, such as "Easy · 9×9". */
  modeName(mode: string): string;
  /** A score in words, such as "0:42" or "22 moves". */
  formatScore(score: number): string;

  /** The board holds secrets, so a second try at it counts as assisted. */
  readonly hasSecrets?: boolean;
  /** The game paints no message card most of the time, and wants that room for its board. */
  readonly fillsScreen?: boolean;
}

/**
 * `retrace` is an undo or a redo. `swap`: the game learnt something that is not a move, or
 * another tab moved it on.
 */
export type Change = "move" | "retrace" | "swap";

export interface GameView {
  readonly layout: Layout;
  readonly controls: Controls;

  /** The game changed: read it afresh, and start any animation. */
  changed(change: Change): void;
  /** Returns whether anything is still moving; if not, no more frames are drawn. */
  paint(frame: Frame): boolean;
  /** For a screen reader. A game without it has no grid of cells. */
  describeCell?(cell: Point): string;

  // These five are asked again after every change, so they must be cheap.
  subtitle(): string;
  counters(): Counter[];
  tools(): Tool[];
  /** The message that the position calls for: the result, a warning, a first tip. */
  card(): Card | undefined;
  /** What the records keep of a finished game. A lost puzzle has none. */
  score(): number | undefined;

  /** More items for the ⋯ menu. */
  menu?(): Tool[];
  /** Opens the sheet behind the subtitle. */
  openModes(): void;
  /** The id for "New game". */
  nextId(): string;

  /** The game calls `tick` itself, so the shell runs no clock for it. */
  readonly isRealTime?: boolean;
  /** The page was hidden or a sheet opened: stop anything that plays by itself. */
  pause?(): void;
  /** How long a replay waits after playing this move. */
  replayDelayMs?(move: string): number;
}

export interface Counter {
  readonly value: string | number;
  readonly label: string;
}

export interface Tool {
  readonly label: string;
  /** A path for `icon`. */
  readonly icon: string;
  /** Its keyboard shortcut, as a lower-case `KeyboardEvent.key`. */
  readonly key?: string;
  /** Makes it a toggle. */
  readonly isOn?: boolean;
  readonly isDisabled?: boolean;
  /** Holding it down runs it again and again. */
  readonly repeats?: boolean;
  run(isRepeat: boolean): void;
}

export interface Card {
  readonly title: string;
  readonly text?: string;
  readonly tone?: "good" | "bad";
  readonly actions?: readonly Action[];
}
