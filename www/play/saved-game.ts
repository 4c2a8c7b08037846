// A game and the slot in which it is saved.
import type { Game } from "#full";
import { codeOf } from "../errors";
import { saveSlot } from "../storage/changes";
import { uniqueKey } from "../storage/format";
import { readOrWarn } from "../storage/outbox";
import { type KeyedSlot, type Slot, slots, slotsOf } from "../storage/saves";
import { reportTrouble } from "../storage/trouble";
import { afterFrame } from "../ui/later";
import type { Engine } from "./contract";
import { boardKeysOf, noteAttempt } from "./help";

/** A longer save waits a little, so that a run of moves is written once. */
const LONGEST_PROMPT_SAVE = 50_000;
const SAVE_DELAY_MS = 700;

/** What a slot says of how its game was reached and left. */
export type Origin = Pick<Slot, "address" | "day" | "isVisit" | "race" | "remembered">;

/** Each save is later than every other, even if the device's clock is put back. */
let lastUpdate = 0;

export class SavedGame {
  #isSaveDue = false;
  #lastSave = "";

  constructor(
    private readonly engine: Engine,
    public game: Game,
    readonly key: string,
    public origin: Origin,
  ) {}

  static begin(engine: Engine, name: string, game: Game, origin: Origin): SavedGame {
    return new SavedGame(engine, game, `${name}.${uniqueKey()}`, origin);
  }

  static resume(engine: Engine, slot: KeyedSlot): SavedGame | undefined {
    const game = restore(engine, slot);
    const { address, day, isVisit, race, remembered } = slot;
    return (
      game && new SavedGame(engine, game, slot.key, { address, day, isVisit, race, remembered })
    );
  }

  /** Keeps the moves, and takes the title, picture and message of the game just opened. */
  reopenAs(opened: Game, { address, day = this.origin.day }: Origin): void {
    this.origin = { ...this.origin, address, day };
    const reopened = this.engine.reopenedAs(this.game, opened);
    if (!reopened) return;
    this.game.free();
    this.game = reopened;
    // A picture that the player chose for one occasion must not hide the next one's.
    this.origin.remembered = undefined;
  }

  /** What another tab has saved in this slot, if it has played on. */
  async readOtherCopy(): Promise<KeyedSlot | undefined> {
    if (this.#isSaveDue) this.saveNow();
    const ours = this.#lastSave;
    const slot = await readOrWarn((entries) => entries.get(slots, this.key));
    const hasMovedMeanwhile = this.#isSaveDue || this.#lastSave !== ours;
    return slot && slot.save !== ours && !hasMovedMeanwhile
      ? { ...slot, key: this.key }
      : undefined;
  }

  /** Returns whether the copy could be read. */
  takeUp(slot: KeyedSlot): boolean {
    const game = restore(this.engine, slot);
    if (!game) return false;
    this.#lastSave = slot.save;
    this.game.free();
    this.game = game;
    return true;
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
    const { status, logLength, clockMs, isAssisted } = this.engine.progressOf(this.game);
    let state: Slot["state"] = isDropped ? "dropped" : "underway";
    if (status !== "playing") state = "over";
    else if (logLength === 0) state = "untouched";
    const save = this.game.save();
    const boardKeys = boardKeysOf(this.engine, this.game);
    this.#lastSave = save;
    lastUpdate = Math.max(Date.now(), lastUpdate + 1);
    const play = { save, log: this.engine.logOf(this.game), isAssisted, clockMs };
    saveSlot(this.key, { ...this.origin, ...play, boardKeys, updated: lastUpdate, state });
  }
}

/** A game's slots, the latest first. Saves of the first release are converted on the way. */
export async function readSlots(engine: Engine, name: string): Promise<KeyedSlot[]> {
  const found = await readOrWarn((entries) => slotsOf(entries, name));
  lastUpdate = Math.max(lastUpdate, found[0]?.updated ?? 0);
  return found.flatMap((slot) =>
    slot.boardKeys.length > 0 ? slot : (convert(engine, slot) ?? []),
  );
}

function convert(engine: Engine, old: KeyedSlot): KeyedSlot | undefined {
  const game = restore(engine, old);
  if (!game) return undefined;
  const { key, ...slot } = { ...old, save: game.save(), boardKeys: boardKeysOf(engine, game) };
  noteAttempt(engine, game, key);
  game.free();
  saveSlot(key, slot);
  return { ...slot, key };
}

/** A save that the engine refuses is kept as it is, and no longer offered. */
export function restore(engine: Engine, { key, ...slot }: KeyedSlot): Game | undefined {
  try {
    return engine.Game.restore(slot.save);
  } catch (error) {
    const isNewer = codeOf(error) === "newer-save";
    if (!isNewer) saveSlot(key, { ...slot, state: "damaged" });
    reportTrouble(isNewer ? "newer" : "damaged");
    return undefined;
  }
}
