// Decides which game a screen shows: a saved one, a new one, or the one just left.
// A game is known by its board, so every route to a board leads to the attempt under way on it.
import type { Game } from "#full";
import type { GameName } from "../catalog";
import { codedError } from "../errors";
import { RACING } from "../links/addresses";
import { addressOfBoard } from "../links/board-link";
import { dailyDateOf } from "../links/calendar";
import { replaceAddress } from "../links/navigation";
import { takeBackResult, tidySlots } from "../storage/changes";
import { type KeyedSlot, slotToContinue } from "../storage/saves";
import { t } from "../text";
import { isEmbedded } from "../ui/embedding";
import { afterFrame } from "../ui/later";
import { dismissToast, toast } from "../ui/toast";
import { waitFor } from "../ui/waiting";
import { boardKeysOf } from "./board-notes";
import type { Engine } from "./contract";
import type { DailyGame } from "./daily/daily-game";
import { deal } from "./deal";
import { failureCard } from "./failure-card";
import { Playing } from "./playing";
import { type Origin, readSlots, SavedGame } from "./saved-game";
import type { GameScreen } from "./screen";
import type { GameSwitch } from "./standard-tools";

/** A deal that takes longer than this says that it is on its way. */
const NOTICEABLE_MS = 150;

let nextIsAfresh: string | undefined;

/** Goes to a board to play it: an unfinished game there goes on, a finished one is not shown. */
export function playBoard(id: string): void {
  nextIsAfresh = addressOfBoard(id);
  location.hash = nextIsAfresh;
}

let handed: { name: GameName; files: File[] } | undefined;

export function openGameWith(name: GameName, files: File[]): void {
  handed = { name, files };
  location.hash = name;
}

/** They are given out once. */
export function takeFilesFor(name: GameName): File[] | undefined {
  const files = handed?.name === name ? handed.files : undefined;
  handed = undefined;
  return files;
}

/** Gives a game a slot of its own beside the player's others, and frees it. */
export function saveAsVisit(engine: Engine, name: string, game: Game, origin: Origin): void {
  SavedGame.begin(engine, name, game, { ...origin, isVisit: true }).saveNow();
  game.free();
}

export class GameOpener implements GameSwitch {
  #playing: Playing | undefined;
  /** The slot of the game that a restart or a new game has just replaced. */
  #replacedKey: string | undefined;
  #opening = new AbortController();
  /** By date, for every day of which this screen may come to show a game. */
  readonly #dailies = new Map<string | undefined, DailyGame>();

  constructor(
    private readonly screen: GameScreen,
    readonly openSettings: () => void,
  ) {
    screen.signal.addEventListener("abort", () => this.#opening.abort());
  }

  get canTakeBack(): boolean {
    return this.#replacedKey !== undefined;
  }

  get #engine() {
    return this.screen.module.engine;
  }

  /** Opens what the address bar asks for. Throws if the engine refuses it. */
  async follow(address: string): Promise<void> {
    const { name, module, signal } = this.screen;
    const [isAnyGame, day] = [address === name, dailyDateOf(address)];
    const isAfresh = address === nextIsAfresh;
    nextIsAfresh = undefined;
    const [slots, daily] = await Promise.all([this.#readSlots(), this.#loadDaily(day)]);
    signal.throwIfAborted();
    const known = isAnyGame
      ? slotToContinue(slots)
      : slots.find((slot) => (day ? slot.day === day : slot.address === address));
    // A reload finds the latest game on its board, which stands whether it is finished or not.
    const isCurrent =
      known && (isAnyGame || known.race || known === attemptsOn(known.boardKeys, slots)[0]);
    const stands = isCurrent && !(isAfresh && known.state !== "underway");
    await this.#loadDaily(known?.day);
    signal.throwIfAborted();
    if (stands && this.#resume(known, isAnyGame ? {} : { address }, known.state !== "untouched"))
      return;

    if (address.startsWith(RACING)) throw codedError("no-race");
    const id = (await daily?.idToDeal(signal)) ?? (isAnyGame ? module.firstId() : address);
    const game = await deal(this.screen.module, id, signal);
    const underway = game && this.#underwayOn(game, slots);
    await this.#loadDaily(underway?.day);
    if (!game || signal.aborted) return game?.free();
    if (underway && this.#resume(underway, { address, day: day ?? underway.day })) {
      game.free();
    } else {
      const origin = isAnyGame
        ? { address: addressOfBoard(game.id()) }
        : { address, day, isVisit: true };
      this.#play(SavedGame.begin(this.#engine, name, game, origin));
      const [latest] = slots;
      if (latest?.state === "underway" && !day && !isAnyGame && !isEmbedded) {
        this.#offer(t.play.otherGameKept, t.play.returnToIt, () => this.#switchTo(latest.key));
      }
    }
  }

  open(id: string): void {
    const address = addressOfBoard(id);
    this.#dealThen(id, true, (game, slots) => {
      const underway = this.#underwayOn(game, slots);
      if (!underway) return this.#begin(game, { address }, false);
      game.free();
      if (underway.key !== this.#playing?.saved.key) this.#switchTo(underway.key);
    });
  }

  newGame(id: string): void {
    this.#dealThen(id, false, (game) =>
      this.#begin(game, { address: addressOfBoard(game.id()) }, true),
    );
  }

  restart(moves: readonly string[] = []): void {
    const playing = this.#playing;
    if (!playing) return;
    this.#opening.abort();
    const { address, day, isVisit, race } = playing.saved.origin;
    const origin = { address, day, isVisit, race: race && { ...race, hadSeenBoard: true } };
    const game = this.#engine.restartOf(playing.game);
    const playMoves = (restarted: Game) => {
      this.#engine.markAssisted(restarted);
      for (const move of moves) this.#engine.playMove(restarted, move);
      return true;
    };
    this.#begin(game, origin, true, moves.length > 0 ? playMoves : undefined);
  }

  takeBack(): void {
    if (this.#replacedKey !== undefined) this.#switchTo(this.#replacedKey, false);
  }

  async openEarlierGames(): Promise<void> {
    const [{ openEarlierGames }, slots] = await waitFor(
      Promise.all([import("./earlier-games"), this.#readSlots()]),
    );
    if (this.screen.signal.aborted) return;
    const others = slots.filter(({ key }) => key !== this.#playing?.saved.key);
    openEarlierGames(this.screen.module, others, (key) => this.#switchTo(key));
  }

  async #loadDaily(date: string | undefined): Promise<DailyGame | undefined> {
    if (date && !this.#dailies.has(date)) {
      const { loadDailyGame } = await import("./daily/daily-game");
      this.#dailies.set(date, await loadDailyGame(date, this.screen.name));
    }
    return this.#dailies.get(date);
  }

  #readSlots(): Promise<KeyedSlot[]> {
    this.#playing?.saveNow();
    return readSlots(this.#engine, this.screen.name);
  }

  #underwayOn(game: Game, slots: readonly KeyedSlot[]): KeyedSlot | undefined {
    const attempts = attemptsOn(boardKeysOf(this.#engine, game), slots);
    return attempts.find(({ state }) => state === "underway");
  }

  async #switchTo(key: string, isReopened = true): Promise<void> {
    const signal = this.#startOpening();
    this.#replacedKey = undefined;
    dismissToast();
    const slot = (await this.#readSlots()).find((saved) => saved.key === key);
    await this.#loadDaily(slot?.day);
    if (slot && !signal.aborted && this.#resume(slot, {}, isReopened)) replaceAddress(slot.address);
  }

  /** Returns whether the save could be read. */
  #resume(slot: KeyedSlot, route: Partial<Origin>, isReopened = true): boolean {
    const saved = SavedGame.resume(this.#engine, slot);
    if (!saved) return false;
    // It was counted as given up, and is not after all.
    if (slot.state === "dropped") takeBackResult(slot.key);
    saved.origin = { ...saved.origin, ...route };
    this.#play(saved, { isReopened });
    return true;
  }

  /** `dropsCurrent` means that the player gives the present game up. */
  #play(saved: SavedGame, { dropsCurrent = false, isReopened = false } = {}): void {
    if (this.#playing) this.#playing.isDropped = dropsCurrent;
    this.screen.show(() => {
      saved.saveSoon();
      afterFrame(() => tidySlots(this.screen.name, `tidy-${this.screen.name}`));
      const daily = this.#dailies.get(saved.origin.day);
      this.#playing = new Playing(this.screen, this, saved, isReopened, daily);
      return this.#playing.activity;
    });
  }

  #begin(game: Game, origin: Origin, dropsCurrent: boolean, opening?: (game: Game) => boolean) {
    const current = this.#playing;
    const hasMoves = current !== undefined && current.progress.position > 0;
    const isLosingProgress = dropsCurrent && hasMoves && current.progress.status === "playing";
    // Two stray taps in a row must still lead back to the game that had moves in it.
    if (hasMoves || !dropsCurrent) {
      this.#replacedKey = isLosingProgress ? current.saved.key : undefined;
    }
    // First, since it lays out whatever has changed.
    replaceAddress(origin.address);
    this.#play(SavedGame.begin(this.#engine, this.screen.name, game, origin), { dropsCurrent });
    if (opening) this.#playing?.act(opening);
    if (dropsCurrent && current?.day && !origin.day) {
      const { key } = current.saved;
      this.#offer(t.daily.left, t.play.takeBack, () => this.#switchTo(key, false));
      return;
    }
    if (!this.canTakeBack) return;
    const news = opening ? t.play.replacedByMoves : t.play.startedOver;
    this.#offer(news, t.play.takeBack, () => this.takeBack());
  }

  /** It goes at the first move, since on a small phone it lies close over the board. */
  #offer(text: string, label: string, run: () => void): void {
    toast(text, { label, run }, this.#playing?.movedOn);
  }

  #startOpening(): AbortSignal {
    this.#opening.abort();
    if (!this.screen.signal.aborted) this.#opening = new AbortController();
    return this.#opening.signal;
  }

  async #dealThen(
    id: string,
    needsSlots: boolean,
    use: (game: Game, slots: readonly KeyedSlot[]) => void,
  ): Promise<void> {
    const signal = this.#startOpening();
    const notice = setTimeout(() => this.#playing?.say({ title: t.play.dealing }), NOTICEABLE_MS);
    try {
      const slots = needsSlots ? await this.#readSlots() : [];
      const game = await deal(this.screen.module, id, signal);
      if (signal.aborted) return game?.free();
      this.#playing?.say(undefined);
      if (game) use(game, slots);
    } catch (error) {
      this.#playing?.say(failureCard(error, () => this.#dealThen(id, needsSlots, use)));
    } finally {
      clearTimeout(notice);
    }
  }
}

/** The latest first. A race is an attempt apart. */
function attemptsOn(boardKeys: readonly string[], slots: readonly KeyedSlot[]): KeyedSlot[] {
  return slots.filter(
    (slot) => !slot.race && slot.boardKeys.some((key) => boardKeys.includes(key)),
  );
}
