// A race in play: where the rival was at this moment, and who won once it ends.
import { untracked } from "@preact/signals";
import type { Race } from "#full";
import { saveRace } from "../../storage/changes";
import { readOrWarn } from "../../storage/outbox";
import { races, type StoredRace } from "../../storage/races";
import { t } from "../../text";
import { element, setAttributes } from "../../ui/dom";
import { effectUntil, signalFields } from "../../ui/signals";
import type { Card, GameBoard, Play } from "../contract";
import { failureCard } from "../failure-card";
import type { SavedGame } from "../saved-game";
import type { GameScreen } from "../screen";
import { linkFor, openChallenge } from "./send";
import { nameOf, outcomeFor, verdictOf } from "./verdict";

/** A puzzle's progress is in thousandths. */
const WHOLE_PUZZLE = 1000;

export class RaceTracker {
  readonly #bar = element("div", { class: "race-bar", role: "img" }, element("i"), element("b"));
  readonly #state = signalFields<{ stored?: StoredRace; answered?: Race }>({});
  /** The length of the log whose end was last judged. */
  #judged: number | undefined;

  constructor(
    private readonly screen: GameScreen,
    private readonly play: Play,
    private readonly saved: SavedGame,
    private readonly board: GameBoard,
  ) {
    this.#load();
    effectUntil(play.closed, () => this.#update());
  }

  get bar(): HTMLElement | undefined {
    return this.#state.stored && this.#bar;
  }

  /** Both runs, once this one has ended. */
  get answered(): Race | undefined {
    return this.#state.answered;
  }

  /** A lost game has no result of its own, so its card tells of the race. */
  withVerdict(card: Card | undefined): Card | undefined {
    if (!card || !this.answered) return card;
    const run = () => openChallenge(this.screen, this.play, this.saved);
    const actions = [...(card.actions ?? []).slice(0, 1), { label: t.result.sendBack, run }];
    return { ...card, title: `${card.title} ${verdictOf(this.answered, 1)}`, actions };
  }

  #update(): void {
    const { rival } = this.#state.stored ?? {};
    if (!rival) return;
    const { engine } = this.screen.module;
    const { clockMs, status, logLength } = this.play.progress;
    const own = engine.raceProgressOf(this.play.game);
    const theirs = rival.progress.findLast(({ timeMs }) => timeMs <= clockMs)?.progress ?? 0;
    const goal = this.board.showRival
      ? Math.max(1, own, rival.progress.at(-1)?.progress ?? 0)
      : WHOLE_PUZZLE;
    this.#bar.style.setProperty("--own", String(own / goal));
    this.#bar.style.setProperty("--rival", String(theirs / goal));
    const percent = (progress: number) => Math.round((100 * progress) / goal);
    setAttributes(this.#bar, {
      "aria-label": t.result.raceBar(percent(own), nameOf(rival), percent(theirs)),
    });
    if (rival.save) this.board.showRival?.(rival.save, clockMs);
    if (status === "playing") this.#state.answered = undefined;
    else if (this.#judged !== logLength) untracked(() => this.#judge(logLength));
  }

  async #load(): Promise<void> {
    const key = this.saved.origin.race?.key ?? "";
    const stored = await readOrWarn((entries) => entries.get(races, key));
    if (!this.play.closed.aborted) this.#state.stored = stored;
  }

  /** The race is stored even if the player leaves before the worker answers. */
  async #judge(logLength: number): Promise<void> {
    const { play, saved } = this;
    const { stored } = this.#state;
    this.#judged = logLength;
    play.say(undefined);
    const answered = await linkFor(this.screen.name, play, saved, stored).catch((error) => {
      play.say(failureCard(error, () => this.#judge(logLength)));
    });
    if (!answered || !stored || !saved.origin.race) return;
    const end = { outcome: outcomeFor(answered, 1), isChecked: answered.isChecked };
    saveRace(saved.origin.race.key, { ...stored, answer: answered.address, end });
    if (!play.closed.aborted && play.progress.logLength === logLength)
      this.#state.answered = answered;
  }
}
