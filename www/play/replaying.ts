// The activity of watching a game's log in its own time, undos included.

import type { Game } from "#full";
import { formatTenths, t } from "../text";
import { element, mounted, setAttributes, setText } from "../ui/dom";
import { icons } from "../ui/icons";
import { beforeFrame } from "../ui/later";
import { signalFields } from "../ui/signals";
import type { Activity, Attention, Card, Engine, GameBoard, Tool } from "./contract";
import type { GameScreen } from "./screen";
import "./replaying.css";

const SPEEDS = [0.5, 1, 2, 4, 8, 16];
/** The start is on show for this long before the first move. */
const OPENING_MS = 600;
const FORWARD = "M5 6l6 6-6 6M13 6l6 6-6 6";
const BRANCH = "M6 4v16M6 14q0-5 6-5h7M15 5l4 4-4 4";

export interface ReplayExits {
  /** Takes over a game with the log that has been shown, and must free it. */
  playFromHere(game: Game): void;
  /** The way on that is offered at the end. */
  readonly atEnd: { readonly label: string; run(game: Game): void };
  /** For a game that can be reviewed. */
  readonly review?: () => void;
}

export class Replaying implements Activity {
  readonly board: GameBoard;
  readonly controls = {};
  readonly #tray: HTMLElement[];
  readonly #engine: Engine;
  readonly #game: Game;
  readonly #times: Uint32Array;
  readonly #lengthMs: number;
  readonly #closing = new AbortController();
  readonly #shown = signalFields({ entries: 0, isPlaying: false, speed: 1 });
  readonly #scrubber: HTMLInputElement;
  readonly #clock = element("span");
  readonly #timeline = element("div", { class: "timeline" });
  #timeMs = -OPENING_MS;
  #lastFrameAt = 0;

  constructor(
    private readonly screen: GameScreen,
    watched: Game,
    private readonly exits: ReplayExits,
  ) {
    this.#engine = screen.module.engine;
    this.#game = this.#engine.replayOf(watched);
    this.#times = this.#engine.replayTimesOf(this.#game);
    this.#lengthMs = this.#times.at(-1) ?? 0;
    this.board = screen.module.mountBoard(this.#game, screen.view, this.#closing.signal);
    const range = {
      type: "range",
      min: 0,
      max: this.#lengthMs,
      "aria-label": t.result.replay.position,
    };
    this.#scrubber = element("input", { ...range, step: "any", value: 0 });
    this.#scrubber.addEventListener("input", () => {
      this.#setPlaying(false);
      this.#showTime(this.#scrubber.valueAsNumber);
    });
    const length = element("span", {}, formatTenths(this.#lengthMs));
    this.#timeline.append(this.#scrubber);
    this.#tray = [element("div", { class: "scrubber" }, this.#clock, this.#timeline, length)];
  }

  tray() {
    this.update();
    return mounted(...this.#tray);
  }

  subtitle(): string {
    return t.replay.title;
  }

  counters() {
    return this.board.counters();
  }

  card(): Card | undefined {
    if (!this.#isAtEnd) return undefined;
    const { label, run } = this.exits.atEnd;
    return {
      title: t.result.replay.ended,
      actions: [...this.#reviewTools, { label, isPrimary: true, run: () => run(this.#game) }],
    };
  }

  tools(): Tool[] {
    const { entries, speed } = this.#shown;
    const words = t.result.replay;
    const faster = () => {
      this.#shown.speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] ?? 1;
    };
    return [
      { label: words.speed(speed), icon: FORWARD, key: "+", run: faster },
      {
        label: words.back,
        icon: icons.undo,
        key: "z",
        repeats: true,
        isDisabled: entries === 0,
        run: () => this.stopAfter(Math.max(0, this.entries - 1)),
      },
      this.playTool,
      {
        label: words.step,
        icon: icons.redo,
        key: "y",
        repeats: true,
        isDisabled: this.#isAtEnd,
        run: () => this.stopAfter(Math.min(this.entries + 1, this.#times.length)),
      },
      this.takeOverTool,
    ];
  }

  menu(): Tool[] {
    return [...this.#reviewTools, this.screen.helpTool];
  }

  get playTool(): Tool {
    return this.isPlaying
      ? { label: t.replay.pause, icon: icons.pause, key: " ", run: () => this.#setPlaying(false) }
      : { label: t.result.replay.play, icon: icons.play, key: " ", run: () => this.playOn() };
  }

  get takeOverTool(): Tool {
    return {
      label: t.result.replay.playFromHere,
      icon: BRANCH,
      isDisabled: this.#game.status() !== "playing",
      run: () => this.exits.playFromHere(this.#engine.playFromHere(this.#game)),
    };
  }

  /** How many entries of the log are on show. */
  get entries(): number {
    return this.#shown.entries;
  }

  get isPlaying(): boolean {
    return this.#shown.isPlaying;
  }

  playOn(): void {
    if (this.#isAtEnd) this.#showTime(-OPENING_MS);
    this.#setPlaying(true);
  }

  stopAfter(entries: number): void {
    this.#setPlaying(false);
    this.#engine.seekEntry(this.#game, entries);
    this.#timeMs = this.#times[entries - 1] ?? -OPENING_MS;
    this.#showEntries(entries);
  }

  /** Puts a sign of this class over the scrubber, where so many entries have been played. */
  markTimeline(entries: number, kind: string): void {
    const sign = element("i", { class: kind });
    sign.style.setProperty("--at", String((this.#times[entries - 1] ?? 0) / (this.#lengthMs || 1)));
    this.#timeline.append(sign);
  }

  update(): void {
    this.#showClock();
  }

  setAttention(attention: Attention): void {
    if (attention !== "board") this.#setPlaying(false);
  }

  close(): void {
    this.#setPlaying(false);
    this.#closing.abort();
    this.#game.free();
  }

  get #reviewTools() {
    const { review } = this.exits;
    return review ? [{ label: t.result.replay.review, icon: icons.hint, run: review }] : [];
  }

  get #isAtEnd(): boolean {
    return this.#shown.entries === this.#times.length;
  }

  #setPlaying(isPlaying: boolean): void {
    this.#shown.isPlaying = isPlaying;
    this.#lastFrameAt = performance.now();
    this.board.followClock?.(isPlaying);
    if (isPlaying) beforeFrame(this.#advance);
  }

  readonly #advance = (): void => {
    if (!this.#shown.isPlaying) return;
    const now = performance.now();
    this.#showTime(this.#timeMs + (now - this.#lastFrameAt) * this.#shown.speed);
    this.#lastFrameAt = now;
    if (!this.#isAtEnd) {
      beforeFrame(this.#advance);
      return;
    }
    this.#setPlaying(false);
    const status = this.#game.status();
    if (status !== "playing") this.screen.markEnd(status === "won");
  };

  #showTime(timeMs: number): void {
    this.#timeMs = Math.min(timeMs, this.#lengthMs);
    // The first move is made at no time at all, so the start itself lies just before that.
    const isAtStart = timeMs <= 0;
    if (isAtStart) this.#engine.seekEntry(this.#game, 0);
    this.#showEntries(isAtStart ? 0 : this.#engine.seekTime(this.#game, timeMs));
    this.#showClock();
  }

  #showEntries(entries: number): void {
    const moved = entries - this.#shown.entries;
    if (moved === 0) return;
    this.#shown.entries = entries;
    const isPlayedOn = moved === 1 || (moved > 0 && this.#shown.isPlaying);
    this.board.show(this.#game, isPlayedOn ? "move" : moved === -1 ? "retrace" : "swap");
  }

  #showClock(): void {
    const timeMs = Math.max(0, this.#timeMs);
    const text = formatTenths(timeMs);
    if (text === this.#clock.textContent && this.#shown.isPlaying) return;
    setText(this.#clock, text);
    this.#scrubber.valueAsNumber = timeMs;
    // A value that changed all the time would have a screen reader talking non-stop.
    if (!this.#shown.isPlaying) setAttributes(this.#scrubber, { "aria-valuetext": text });
  }
}
