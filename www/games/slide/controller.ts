// The sliding puzzle by hand. Whatever only some players use is loaded when it is wanted.
import { modeOf } from "#engine/slide";
import type { Language } from "../../language";
import type { Card, Change, Counter, GameController, Play, Tool } from "../../play/contract";
import { currentLanguage, formatClock, t, wordsFor } from "../../text";
import { element } from "../../ui/dom";
import { icons } from "../../ui/icons";
import { afterFrame } from "../../ui/later";
import { tracked } from "../../ui/stale";
import { whenLoaded } from "../../ui/waiting";
import type { SlideBoard } from "./board";
import { openingCard, resultCard } from "./cards";
import { SlideControls } from "./controls";
import type * as extras from "./extras";
import type { Hints } from "./hints";
import { modeName } from "./modes";
import { isPhoto } from "./pictures";
import { wantsFollowing, wantsTimer } from "./stores";

const EYE = "M2.5 12q9.5-12 19 0-9.5 12-19 0M12 9.5a2.5 2.5 0 1 0 .01 0";
const PICTURE = "M4 5h16v14H4zM4 16l5-5 4 4 3-2 4 3M15.5 9v.1";
/** On a board with more cells, no person can learn from the shortest route. */
const MOST_UNCOACHED = 9;
/** The search for par waits this long after the first frame, so as not to slow it. */
const PAR_DELAY_MS = 250;

/** By language, since they come with words of their own. */
const loadedExtras = new Map<Language, typeof extras>();

export class SlideController implements GameController {
  readonly controls: SlideControls;
  readonly tray = [element("div")];
  readonly #parts = tracked<{
    hints?: Hints;
    coach?: extras.Coach;
    speed?: extras.Speed;
    gift?: extras.Gift;
  }>({});
  #isCoached: boolean;
  #isSpeedAsked = false;

  constructor(
    private readonly play: Play,
    private readonly board: SlideBoard,
  ) {
    const { appearance, view } = board;
    const { photo, picture, message } = view.dressing;
    this.controls = new SlideControls(play, board, () => this.#interrupt());
    afterFrame(() => setTimeout(() => this.#loadHints().catch(() => {}), PAR_DELAY_MS));
    this.#isCoached = view.tiles.length > MOST_UNCOACHED;
    this.#acceptPhotos();
    if (photo || picture) {
      // The id's picture comes first, until the player chooses another for this game.
      appearance.onChoose = (name) => play.remember("picture", name);
      if (typeof play.remembered.picture === "string") appearance.show(play.remembered.picture);
    }
    if (photo || message) {
      this.#load(({ Gift }) => {
        this.#parts.gift = new Gift(play, board);
        this.tray[0]?.classList.toggle("has-message", this.#parts.gift.message !== undefined);
      });
    }
  }

  changed(change: Change): void {
    if (change === "learn") return;
    this.#parts.hints?.tilesMoved();
    this.#parts.coach?.advise();
    this.#parts.speed?.tilesMoved();
    if (this.#isWon) this.#load(({ hangPicture }) => hangPicture(this.play, this.board));
  }

  update(): void {
    this.#startSpeedIfWanted();
    this.#parts.speed?.update();
  }

  subtitle(): string {
    const { name } = this.board.appearance;
    const picture = wordsFor(isPhoto(name) ? "photo" : name, t.slide.pictures);
    return `${modeName(modeOf(this.play.game))} · ${picture}`;
  }

  counters(): Counter[] {
    const { par, stage, stages } = this.board.view;
    return (
      this.#parts.speed?.counters() ?? [
        ...this.board.counters(),
        { value: formatClock(this.play.progress.clockMs), label: t.play.time },
        stages > 1
          ? { value: `${stage + 1}/${stages}`, label: t.slide.board }
          : { value: par?.moves ?? "–", label: par?.isShortest ? t.slide.shortestPar : t.play.par },
      ]
    );
  }

  tools(): Tool[] {
    const { play, board } = this;
    const { undo, newGame } = play.tools;
    const [hints, isDisabled, isOn] = [this.#parts.hints, this.#isWon, board.marks.peek.isOn];
    const choosePicture = () => this.#load(({ openPictures }) => openPictures(play, board));
    const hint = { label: t.play.hint, icon: icons.hint, key: "h", isDisabled };
    return [
      newGame,
      hints?.task === "solving"
        ? { label: t.play.stop, icon: icons.pause, key: "h", run: () => hints.stop() }
        : {
            ...hint,
            isOn: this.#parts.coach && true,
            run: () => play.offerHelp(() => this.#hint()),
          },
      undo,
      {
        label: t.slide.peek,
        icon: EYE,
        key: "p",
        isOn,
        isDisabled,
        run: () => board.setPeek(!isOn),
      },
      { label: t.slide.picture, icon: PICTURE, run: choosePicture },
    ];
  }

  menu(): Tool[] {
    const { play, board } = this;
    const solve = () => {
      this.#dismissCoach();
      whenLoaded(this.#loadHints(), play.closed, (hints) => hints?.solve());
    };
    const opens = (sheet: "openSending" | "openLessons" | "openSpeed") => () =>
      this.#load((loaded) => loaded[sheet](play, board));
    return [
      {
        label: t.slide.solve,
        icon: icons.play,
        isDisabled: this.#isWon,
        run: () => play.offerHelp(solve),
      },
      { label: t.slide.send, icon: PICTURE, run: opens("openSending") },
      { label: t.slide.lessons, icon: icons.hint, run: opens("openLessons") },
      { label: t.slide.speed, icon: icons.sliders, run: opens("openSpeed") },
    ];
  }

  card(): Card | undefined {
    const { play, board } = this;
    const { coach, gift, speed } = this.#parts;
    if (this.#isWon) return resultCard(play, board.view, gift?.message, speed?.splits);
    const other = {
      label: coach ? t.slide.shortest : t.slide.coach,
      run: () => this.#hint(!coach),
    };
    if (coach) return { ...coach.card(), actions: [other] };
    return this.#parts.hints?.card(other) ?? gift?.card() ?? openingCard(play, board);
  }

  openModes(): void {
    this.#load(({ openModes }) => openModes(this.play));
  }

  pause(): void {
    this.#parts.hints?.stop();
  }

  get #isWon(): boolean {
    return this.play.progress.status === "won";
  }

  #load(use: (loaded: typeof extras) => unknown): void {
    whenLoaded(loadExtras(), this.play.closed, use);
  }

  #startSpeedIfWanted(): void {
    if (this.#isSpeedAsked || !(wantsTimer.get() || wantsFollowing.get())) return;
    this.#isSpeedAsked = true;
    const start = ({ Speed }: typeof extras) => {
      this.#parts.speed = new Speed(this.play, this.board, this);
    };
    // The splits take room from the board, so they are there by its first frame if they can be.
    const loaded = loadedExtras.get(currentLanguage());
    if (loaded) start(loaded);
    else this.#load(start);
  }

  /** Nothing if the game has left the screen meanwhile. */
  async #loadHints(): Promise<Hints | undefined> {
    const { Hints } = await import("./hints");
    if (!this.play.closed.aborted) this.#parts.hints ??= new Hints(this.play, this.board);
    return this.#parts.hints;
  }

  #interrupt(): boolean {
    const wasBusy = this.board.marks.peek.isOn || this.#parts.hints?.task === "solving";
    this.board.setPeek(false);
    if (wasBusy) this.#parts.hints?.stop();
    return wasBusy;
  }

  /** The coach stays until Hint is pressed again. */
  #hint(isCoached = this.#isCoached): void {
    const { play, board } = this;
    const hadCoach = this.#dismissCoach();
    this.#interrupt();
    this.#isCoached = isCoached;
    if (this.#parts.hints?.task || (hadCoach && isCoached)) return;
    if (!isCoached) {
      whenLoaded(this.#loadHints(), play.closed, (hints) => hints?.hint());
      return;
    }
    this.#load(({ Coach }) => {
      play.say(undefined);
      this.#parts.coach ??= new Coach(play, board, () => play.noteHelp());
    });
  }

  #dismissCoach(): boolean {
    const { coach } = this.#parts;
    coach?.dismiss();
    this.#parts.coach = undefined;
    return coach !== undefined;
  }

  #acceptPhotos(): void {
    const { play, board } = this;
    const options = { signal: play.closed };
    const take = (event: Event, transfer: DataTransfer | null) => {
      const file = transfer?.files[0];
      if (!file) return;
      event.preventDefault();
      this.#load(({ usePhoto }) => this.#parts.gift?.take(file) || usePhoto(file, play, board));
    };
    addEventListener("paste", (event) => take(event, event.clipboardData), options);
    addEventListener("drop", (event) => take(event, event.dataTransfer), options);
    // Without this the browser would leave the game to show the file.
    addEventListener("dragover", (event) => event.preventDefault(), options);
  }
}

async function loadExtras(): Promise<typeof extras> {
  const loaded = await import("./extras");
  const language = currentLanguage();
  await loaded.loadExtraWords();
  loadedExtras.set(language, loaded);
  return loaded;
}
