// Decides which game a screen shows: a saved one, a new one, or the one just left.
import { Game, markAssisted } from "#play";
import { dailyDateOf, seedOf } from "../daily/calendar";
import { canonical, replaceAddress } from "../navigation";
import { type KeyedSlot, slotsOf } from "../storage/saves";
import { explain, t } from "../text";
import { dismissToast, toast } from "../ui/toast";
import { deal } from "./deal";
import type { GameScreen } from "./screen";
import { Session } from "./session";

/** A deal that takes longer than this says that it is on its way. */
const NOTICEABLE_MS = 150;

export class Dealer {
  /** The slot of the game that a restart or a new game has just replaced. */
  #replacedKey: string | undefined;
  #dealing = new AbortController();

  constructor(private readonly screen: GameScreen) {}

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
    const id = isAnyGame ? module.firstId() : date ? module.dailyId(seedOf(date)) : address;
    const game = await deal(module, id, this.screen.signal);
    if (!game || this.screen.signal.aborted) return game?.free();
    // Read again, since a save that would not resume has been set aside.
    const [latest] = slotsOf(name);
    this.screen.seat(Session.begin(name, game, isAnyGame ? canonical(game.id()) : address));
    if (latest?.state === "underway" && !date) {
      this.#offer(t.play.otherGameKept, t.play.returnToIt, () => this.switchTo(latest.key));
    }
  }

  open(id: string): void {
    const address = canonical(id);
    if (address === this.screen.table?.session.address && this.#isPlaying()) return;
    const slot = slotsOf(this.screen.name).find((saved) => saved.address === address);
    if (slot?.state === "underway") this.switchTo(slot.key);
    else this.#dealThen(id, (game) => this.#begin(game, address, false));
  }

  newGame(id: string): void {
    this.#dealThen(id, (game) => this.#begin(game, canonical(game.id()), true));
  }

  restart(): void {
    const { table, module } = this.screen;
    if (!table) return;
    this.#dealing.abort();
    const game = new Game(table.game.id());
    const { position, isAssisted } = table.progress;
    if (module.hasSecrets && (position > 0 || isAssisted)) markAssisted(game);
    this.#begin(game, table.session.address, true);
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

  #isPlaying(): boolean {
    return this.screen.table?.progress.status === "playing";
  }

  #resume(slot: KeyedSlot): boolean {
    const session = Session.resume(this.screen.name, slot);
    if (session) this.screen.seat(session);
    return session !== undefined;
  }

  #begin(game: Game, address: string, dropsCurrent: boolean): void {
    const { table, name } = this.screen;
    const hasMoves = table !== undefined && table.progress.position > 0;
    const isLosingProgress = dropsCurrent && hasMoves && this.#isPlaying();
    // Two stray taps in a row must still lead back to the game that had moves in it.
    if (hasMoves || !dropsCurrent) {
      this.#replacedKey = isLosingProgress ? table.session.key : undefined;
    }
    this.screen.seat(Session.begin(name, game, address), dropsCurrent);
    replaceAddress(address);
    if (this.canTakeBack) this.#offer(t.play.startedOver, t.play.takeBack, () => this.takeBack());
  }

  /** It goes at the first move, since on a small phone it lies close over the board. */
  #offer(text: string, label: string, run: () => void): void {
    toast(text, { label, run }, this.screen.table?.movedOn);
  }

  async #dealThen(id: string, use: (game: Game) => void): Promise<void> {
    this.#dealing.abort();
    this.#dealing = new AbortController();
    const { signal } = this.#dealing;
    const notice = setTimeout(
      () => this.screen.table?.say({ title: t.play.dealing }),
      NOTICEABLE_MS,
    );
    try {
      const game = await deal(this.screen.module, id, signal);
      if (signal.aborted || this.screen.signal.aborted) game?.free();
      else if (game) use(game);
    } catch (error) {
      this.screen.table?.say({ title: explain(error), tone: "bad" });
    } finally {
      clearTimeout(notice);
    }
  }
}
