// The sliding puzzle by hand.
import { modeOf } from "#engine/slide";
import type { Card, Change, Counter, GameController, Play, Tool } from "../../play/contract";
import { formatClock, t } from "../../text";
import { icons } from "../../ui/icons";
import { whenLoaded } from "../../ui/waiting";
import type { SlideBoard } from "./board";
import { cardFor } from "./cards";
import { SlideControls } from "./controls";
import description from "./describe";
import { Hints } from "./hints";

const EYE = "M2.5 12q9.5-12 19 0-9.5 12-19 0M12 9.5a2.5 2.5 0 1 0 .01 0";
const PICTURE = "M4 5h16v14H4zM4 16l5-5 4 4 3-2 4 3M15.5 9v.1";

export class SlideController implements GameController {
  readonly controls: SlideControls;
  readonly #hints: Hints;

  constructor(
    private readonly play: Play,
    private readonly board: SlideBoard,
  ) {
    this.controls = new SlideControls(play, board, () => this.#interrupt());
    this.#hints = new Hints(play, board);
    this.#acceptPhotos();
  }

  changed(change: Change): void {
    if (change !== "learn") this.#hints.tilesMoved();
  }

  subtitle(): string {
    const picture = t.slide.pictures[this.board.appearance.name];
    return `${description.modeName(modeOf(this.play.game))} · ${picture}`;
  }

  counters(): Counter[] {
    const { par } = this.board.view;
    return [
      ...this.board.counters(),
      { value: formatClock(this.play.progress.clockMs), label: t.play.time },
      { value: par?.moves ?? "–", label: par?.isShortest ? t.slide.shortestPar : t.play.par },
    ];
  }

  tools(): Tool[] {
    const { play, board } = this;
    const { undo, newGame } = play.tools;
    const [hints, isDisabled, isOn] = [this.#hints, this.#isWon, board.marks.peek.isOn];
    const choosePicture = () =>
      whenLoaded(import("./picture-sheet"), play.closed, (sheet) =>
        sheet.openPictures(board.appearance),
      );
    return [
      undo,
      hints.task === "solving"
        ? { label: t.play.stop, icon: icons.pause, key: "h", run: () => hints.stop() }
        : { label: t.play.hint, icon: icons.hint, key: "h", isDisabled, run: () => this.#hint() },
      {
        label: t.slide.peek,
        icon: EYE,
        key: "p",
        isOn,
        isDisabled,
        run: () => board.setPeek(!isOn),
      },
      { label: t.slide.picture, icon: PICTURE, run: choosePicture },
      newGame,
    ];
  }

  menu(): Tool[] {
    const run = () => this.#hints.solve();
    return [{ label: t.slide.solve, icon: icons.play, isDisabled: this.#isWon, run }];
  }

  card(): Card | undefined {
    return cardFor(this.play, this.board, this.#hints);
  }

  openModes(): void {
    const { play, board } = this;
    whenLoaded(import("./modes-sheet"), play.closed, (sheet) => sheet.openModes(play, board.view));
  }

  pause(): void {
    this.#hints.stop();
  }

  get #isWon(): boolean {
    return this.play.progress.status === "won";
  }

  #interrupt(): boolean {
    const wasBusy = this.board.marks.peek.isOn || this.#hints.task === "solving";
    this.board.setPeek(false);
    if (wasBusy) this.#hints.stop();
    return wasBusy;
  }

  #hint(): void {
    this.#interrupt();
    if (!this.#hints.task) this.#hints.hint();
  }

  #acceptPhotos(): void {
    const options = { signal: this.play.closed };
    const take = (event: Event, transfer: DataTransfer | null) => {
      const file = transfer?.files[0];
      if (!file) return;
      event.preventDefault();
      whenLoaded(import("./photo"), this.play.closed, ({ usePhoto }) =>
        usePhoto(file, this.board.appearance),
      );
    };
    addEventListener("paste", (event) => take(event, event.clipboardData), options);
    addEventListener("drop", (event) => take(event, event.dataTransfer), options);
    // Without this the browser would leave the game to show the file.
    addEventListener("dragover", (event) => event.preventDefault(), options);
  }
}
