// What a game in play gains as later scripts arrive: its result, and the rival in a race.
import { afterFrame, pause } from "../ui/later";
import { tracked } from "../ui/stale";
import { whenLoaded } from "../ui/waiting";
import type { Card, GameBoard, Play } from "./contract";
import type { RaceTracker } from "./race/tracker";
import type { ResultPanel } from "./result/panel";
import type { SavedGame } from "./saved-game";
import type { GameScreen } from "./screen";

/** The board celebrates for this long before the result rises. */
const CELEBRATION_MS = 800;

export class ResultAndRace {
  readonly #state = tracked({
    panel: undefined as ResultPanel | undefined,
    race: undefined as RaceTracker | undefined,
    isCelebrating: false,
    isUnavailable: false,
  });
  #loading: Promise<void> | undefined;
  #ends = 0;

  constructor(
    private readonly screen: GameScreen,
    private readonly play: Play,
    private readonly saved: SavedGame,
    board: GameBoard,
  ) {
    if (!saved.origin.race) return;
    whenLoaded(import("./race/tracker"), play.closed, ({ RaceTracker }) => {
      this.#state.race = new RaceTracker(screen, play, saved, board);
    });
  }

  get race(): RaceTracker | undefined {
    return this.#state.race;
  }

  /** The result's script is fetched at the first move, so that it is here for the last. */
  moved(): void {
    afterFrame(() => this.#load());
  }

  async celebrate(): Promise<void> {
    const end = ++this.#ends;
    this.#state.isCelebrating = true;
    await pause(CELEBRATION_MS);
    if (end === this.#ends) this.#state.isCelebrating = false;
  }

  /** A result's card shows by itself only if the panel cannot be downloaded. */
  cardFor(card: Card | undefined): Card | undefined {
    if (card?.isResult) return this.#state.isUnavailable ? card : undefined;
    return this.race?.withVerdict(card) ?? card;
  }

  panelFor(card: Card | undefined): HTMLElement | undefined {
    const { panel, isCelebrating } = this.#state;
    if (card?.isResult) this.#load();
    return panel?.show(isCelebrating || !card?.isResult ? undefined : card, this.race?.answered);
  }

  #load(): void {
    const { screen, play, saved } = this;
    this.#loading ??= import("./result/panel")
      .then(({ loadResultPanel }) => loadResultPanel(screen, play, saved))
      .then((panel) => {
        this.#state.panel = panel;
      })
      .catch(() => {
        this.#state.isUnavailable = true;
      });
  }
}
