// Enters a game's result in the records and on its board, and knows the bests.
import type { GameName } from "../catalog";
import { type BoardNote, beats, isSpoilt, mergeNotes, noteOn } from "../storage/boards";
import { noteBoard, saveResult } from "../storage/changes";
import { readOrWarn } from "../storage/outbox";
import { bestOf, hasResults } from "../storage/records";
import { tracked } from "../ui/stale";
import { boardKeysOf, noteHelp } from "./board-notes";
import type { GameModule, Scores } from "./contract";
import type { SavedGame } from "./saved-game";

export class Scorekeeper {
  readonly scores = tracked<{ -readonly [Name in keyof Scores]: Scores[Name] }>({
    best: undefined,
    earlierBest: undefined,
    boardBest: undefined,
    isNewBest: false,
    isNewcomer: false,
  });
  /** Another attempt has seen this board's secrets, or had help that sticks. */
  isSpoilt = false;
  #bestRank: number | undefined;
  #note: BoardNote = {};
  /** What has been noted on the board so far. */
  #noted = "";
  #reads = 0;

  /** @param onRead Hears that the records have been read afresh. */
  constructor(
    private readonly name: GameName,
    private readonly module: GameModule,
    private readonly saved: SavedGame,
    private readonly onRead: () => void,
  ) {}

  /** Notes on the board any help or secrets that are new, and reads its records if so. */
  async followGame(): Promise<void> {
    const { engine } = this.module;
    const { game, key } = this.saved;
    const { isAssisted, logLength } = engine.progressOf(game);
    const state = [boardKeysOf(engine, game), isAssisted, logLength > 0].join();
    if (state === this.#noted) return;
    this.#noted = state;
    noteHelp(engine, game, key);
    await this.read();
  }

  async read(): Promise<void> {
    const { name, module, saved } = this;
    const [keys, mode] = [boardKeysOf(module.engine, saved.game), module.engine.modeOf(saved.game)];
    const turn = ++this.#reads;
    const found = await readOrWarn(async (entries) => ({
      notes: await Promise.all(keys.map((key) => noteOn(entries, name, key))),
      best: await bestOf(entries, name, mode),
      isNewcomer: !(await hasResults(entries, name)),
    }));
    if (turn !== this.#reads) return;
    this.#note = found.notes.at(-1) ?? {};
    this.#bestRank = found.best?.rank;
    this.isSpoilt = found.notes.some((note) => isSpoilt(note, saved.key));
    const { best, isNewcomer } = found;
    Object.assign(this.scores, { best: best?.score, boardBest: this.#note.best, isNewcomer });
    this.onRead();
  }

  /** A game that is dropped or lost with no score still counts as played. */
  record(): void {
    const { key, game } = this.saved;
    const { countsForMode, boardRanks, ...result } = this.module.engine.resultOf(game);
    const { rank, isAssisted } = result;
    const best = boardRanks && { ranks: boardRanks, isAssisted };
    const isNewBoardBest = best !== undefined && beats(best, this.#note.best);
    const isNewModeBest = !isAssisted && (rank ?? Infinity) < (this.#bestRank ?? -Infinity);
    const isOwnBest = !countsForMode || !this.module.engine.boardOf(game).helpSticks;
    const isFirst = best !== undefined && !isAssisted && this.#note.best?.isAssisted !== false;
    const extras = {
      title: this.module.titleOf?.(game),
      isSpeltOut: !countsForMode || undefined,
      wasBest: (isOwnBest && (isFirst || isNewBoardBest)) || undefined,
    };
    saveResult([{ ...result, ...extras, key, at: Date.now() }, game.save()]);
    if (best) noteBoard(this.name, result.boardKey, { best });
    this.#note = mergeNotes(this.#note, { best });
    const isNewBest = isOwnBest ? isNewBoardBest : isNewModeBest;
    this.scores.earlierBest = isOwnBest ? undefined : this.scores.best;
    Object.assign(this.scores, { isNewBest, boardBest: this.#note.best });
    this.read();
  }
}
