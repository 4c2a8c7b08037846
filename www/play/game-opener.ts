// Decides which game a screen shows: a saved one, a new one, or the one just left.
import type { Game } from "#full";
import { dailyDateOf } from "../links/calendar";
import { canonical, replaceAddress } from "../links/navigation";
import { type KeyedSlot, slotsOf } from "../storage/saves";
import { explain, t } from "../text";
import { dismissToast, toast } from "../ui/toast";
import { deal } from "./deal";
import { Playing } from "./playing";
import { SavedGame } from "./saved-game";
import type { GameScreen } from "./screen";
import type { GameSwitch } from "./standard-tools";

/** A deal that takes longer than this says that it is on its way. */
const NOTICEABLE_MS = 150;

export class GameOpener implements GameSwitch {
  #playing: Playing | undefined;
  /** The slot of the game that a restart or a new game has just replaced. */
  #replacedKey: string | undefined;
  #dealing = new AbortController();

  constructor(
    private readonly screen: GameScreen,
    readonly openSettings: () => void,
  ) {}

  get canTakeBack(): boolean {
    return this.#replacedKey !== undefined;
  }

  /** Opens what the address bar asks for. Throws if the engine refuses it. */
  async follow(address: string): Promise<void> {
    const { name, module } = this.screen;
    const slots = slotsOf(name);
    const isAnyGame = address === name;
    if (slots.some((slot) => (isAnyGame || slot.address === address) && this.#resume(slot))) return;

    const date = dailyDateOf(address);
    const id = isAnyGame ? module.firstId() : address;
    const game = await deal(module.engine, id, this.screen.signal);
    if (!game || this.screen.signal.aborted) return game?.free();
    // Read again, since a save that would not resume has been set aside.
    const [latest] = slotsOf(name);
    this.#play(
      SavedGame.begin(module.engine, name, game, isAnyGame ? canonical(game.id()) : address),
    );
    if (latest?.state === "underway" && !date) {
      this.#offer(t.play.otherGameKept, t.play.returnToIt, () => this.switchTo(latest.key));
    }
  }

  open(id: string): void {
    const address = canonical(id);
    if (address === this.#playing?.saved.address && this.#isPlaying()) return;
    const slot = slotsOf(this.screen.name).find((saved) => saved.address === address);
    if (slot?.state === "underway") this.switchTo(slot.key);
    else this.#dealThen(id, (game) => this.#begin(game, address, false));
  }

  newGame(id: string): void {
    this.#dealThen(id, (game) => this.#begin(game, canonical(game.id()), true));
  }

  restart(moves: readonly string[] = []): void {
    const { engine, hasSecrets } = this.screen.module;
    const playing = this.#playing;
    if (!playing) return;
    this.#dealing.abort();
    const game = new engine.Game(playing.game.id());
    const { position, isAssisted } = playing.progress;
    if (hasSecrets && (position > 0 || isAssisted)) engine.markAssisted(game);
    this.#begin(game, playing.saved.address, true);
    if (moves.length === 0) return;
    this.#playing?.act((restarted) => {
      engine.markAssisted(restarted);
      for (const move of moves) engine.playMove(restarted, move);
      return true;
    });
  }

  async openEarlierGames(): Promise<void> {
    const { openEarlierGames } = await import("./menu");
    openEarlierGames(this.screen, this.#playing?.saved.key, (key) => this.switchTo(key));
  }

  takeBack(): void {
    if (this.#replacedKey !== undefined) this.switchTo(this.#replacedKey);
  }

  switchTo(key: string): void {
    this.#dealing.abort();
    const slot = slotsOf(this.screen.name).find((saved) => saved.key === key);
    this.#replacedKey = undefined;
    dismissToast();
    if (slot && this.#resume(slot)) replaceAddress(slot.address);
  }

  /** `isDropped` means that the player gave the present game up. */
  #play(saved: SavedGame, isDropped = false): void {
    const previous = this.#playing;
    if (previous) previous.isDropped = isDropped;
    this.screen.show(() => {
      saved.saveAsLatest(previous?.saved);
      this.#playing = new Playing(this.screen, this, saved);
      return this.#playing.activity;
    });
  }

  #isPlaying(): boolean {
    return this.#playing?.progress.status === "playing";
  }

  #resume(slot: KeyedSlot): boolean {
    const saved = SavedGame.resume(this.screen.module.engine, this.screen.name, slot);
    if (saved) this.#play(saved);
    return saved !== undefined;
  }

  #begin(game: Game, address: string, dropsCurrent: boolean): void {
    const { name, module } = this.screen;
    const playing = this.#playing;
    const hasMoves = playing !== undefined && playing.progress.position > 0;
    const isLosingProgress = dropsCurrent && hasMoves && this.#isPlaying();
    // Two stray taps in a row must still lead back to the game that had moves in it.
    if (hasMoves || !dropsCurrent) {
      this.#replacedKey = isLosingProgress ? playing.saved.key : undefined;
    }
    this.#play(SavedGame.begin(module.engine, name, game, address), dropsCurrent);
    replaceAddress(address);
    if (this.canTakeBack) this.#offer(t.play.startedOver, t.play.takeBack, () => this.takeBack());
  }

  /** It goes at the first move, since on a small phone it lies close over the board. */
  #offer(text: string, label: string, run: () => void): void {
    toast(text, { label, run }, this.#playing?.movedOn);
  }

  async #dealThen(id: string, use: (game: Game) => void): Promise<void> {
    this.#dealing.abort();
    this.#dealing = new AbortController();
    const { signal } = this.#dealing;
    const notice = setTimeout(() => this.#playing?.say({ title: t.play.dealing }), NOTICEABLE_MS);
    try {
      const game = await deal(this.screen.module.engine, id, signal);
      if (signal.aborted || this.screen.signal.aborted) game?.free();
      else if (game) use(game);
    } catch (error) {
      this.#playing?.say({ title: explain(error), tone: "bad" });
    } finally {
      clearTimeout(notice);
    }
  }
}
