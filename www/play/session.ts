// A game and the slot in which it is saved.
import { Game, progressOf } from "#play";
import type { GameName } from "../games";
import { uniqueKey } from "../storage/envelope";
import { forgetOldSlots, type KeyedSlot, type Slot, saves, slotsOf } from "../storage/saves";
import { afterFrame } from "../ui/later";

/** A longer save is written at most once a second. */
const LONGEST_PROMPT_SAVE = 50_000;
const SAVE_DELAY_MS = 1000;

export class Session {
  #isSaveDue = false;
  #lastSave = "";

  private constructor(
    public game: Game,
    /** A replay has no slot. */
    readonly key: string | undefined,
    readonly address: string,
    /** Kept above every other slot's, even if the device's clock is put back. */
    private updated: number,
  ) {}

  static begin(name: GameName, game: Game, address: string): Session {
    const slots = slotsOf(name);
    forgetOldSlots(slots);
    return new Session(game, `${name}.${uniqueKey()}`, address, slots[0]?.updated ?? 0);
  }

  /** A save that the engine refuses is set aside. */
  static resume(name: GameName, slot: KeyedSlot): Session | undefined {
    const game = restore(slot.key, slot.save);
    return game && new Session(game, slot.key, slot.address, slotsOf(name)[0]?.updated ?? 0);
  }

  static unsaved(game: Game): Session {
    return new Session(game, undefined, "", 0);
  }

  /** Takes up what another tab has saved in this slot, and returns whether there was any. */
  reread(): boolean {
    const slot = this.key === undefined ? undefined : saves.get(this.key);
    if (!this.key || !slot || slot.save === this.#lastSave) return false;
    const game = restore(this.key, slot.save);
    if (!game) return false;
    this.#lastSave = slot.save;
    this.game.free();
    this.game = game;
    return true;
  }

  /** Makes this the game that resumes, even within a millisecond of the last one's save. */
  saveAsLatest(previous: Session | undefined): void {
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
    if (this.key === undefined) return;
    const { status, position, canRedo, clockMs } = progressOf(this.game);
    let state: Slot["state"] = isDropped ? "dropped" : "underway";
    if (status !== "playing") state = "over";
    else if (position === 0 && !canRedo) state = "untouched";
    const save = this.game.save();
    this.#lastSave = save;
    this.updated = Math.max(Date.now(), this.updated + 1);
    saves.set(this.key, { address: this.address, save, updated: this.updated, state, clockMs });
  }
}

function restore(key: string, save: string): Game | undefined {
  try {
    return Game.restore(save);
  } catch {
    saves.setAside(key);
    return undefined;
  }
}
