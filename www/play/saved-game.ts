// A game and the slot in which it is saved.
import type { Game } from "#full";
import type { GameName } from "../catalog";
import { uniqueKey } from "../storage/envelope";
import { forgetOldSlots, type KeyedSlot, type Slot, saves, slotsOf } from "../storage/saves";
import { afterFrame } from "../ui/later";
import type { Engine } from "./contract";

/** A longer save is written at most once a second. */
const LONGEST_PROMPT_SAVE = 50_000;
const SAVE_DELAY_MS = 1000;

export class SavedGame {
  #isSaveDue = false;
  #lastSave = "";

  private constructor(
    private readonly engine: Engine,
    public game: Game,
    readonly key: string,
    readonly address: string,
    /** Kept above every other slot's, even if the device's clock is put back. */
    private updated: number,
  ) {}

  static begin(engine: Engine, name: GameName, game: Game, address: string): SavedGame {
    const slots = slotsOf(name);
    forgetOldSlots(slots);
    return new SavedGame(engine, game, `${name}.${uniqueKey()}`, address, slots[0]?.updated ?? 0);
  }

  /** A save that the engine refuses is set aside. */
  static resume(engine: Engine, name: GameName, slot: KeyedSlot): SavedGame | undefined {
    const game = restore(engine, slot.key, slot.save);
    return (
      game && new SavedGame(engine, game, slot.key, slot.address, slotsOf(name)[0]?.updated ?? 0)
    );
  }

  /** Takes up what another tab has saved in this slot, and returns whether there was any. */
  reread(): boolean {
    const slot = saves.get(this.key);
    if (!slot || slot.save === this.#lastSave) return false;
    const game = restore(this.engine, this.key, slot.save);
    if (!game) return false;
    this.#lastSave = slot.save;
    this.game.free();
    this.game = game;
    return true;
  }

  /** Makes this the game that resumes, even within a millisecond of the last one's save. */
  saveAsLatest(previous: SavedGame | undefined): void {
    this.updated = Math.max(this.updated, previous?.updated ?? 0);
    this.saveNow();
  }

  /** The move is drawn first. Leaving the page or the game saves at once. */
  saveSoon(): void {
    if (this.#isSaveDue) return;
    this.#isSaveDue = true;
    const save = () => this.#isSaveDue && this.saveNow();
    if (this.#lastSave.length > LONGEST_PROMPT_SAVE) setTimeout(save, SAVE_DELAY_MS);
    else afterFrame(save);
  }

  saveNow(isDropped = false): void {
    this.#isSaveDue = false;
    const { status, position, canRedo, clockMs } = this.engine.progressOf(this.game);
    let state: Slot["state"] = isDropped ? "dropped" : "underway";
    if (status !== "playing") state = "over";
    else if (position === 0 && !canRedo) state = "untouched";
    const save = this.game.save();
    this.#lastSave = save;
    this.updated = Math.max(Date.now(), this.updated + 1);
    saves.set(this.key, { address: this.address, save, updated: this.updated, state, clockMs });
  }
}

function restore(engine: Engine, key: string, save: string): Game | undefined {
  try {
    return engine.Game.restore(save);
  } catch {
    saves.setAside(key);
    return undefined;
  }
}
