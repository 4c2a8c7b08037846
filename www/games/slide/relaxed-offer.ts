// The one offer of Relaxed, to a player whose puzzle is taking a while.
import { signal } from "@preact/signals";
import { boolean } from "valibot";
import type { Card, Play } from "../../play/contract";
import { setting, settings } from "../../settings";
import { toast } from "../../ui/toast";
import { presetMode, startMode } from "./modes";
import { t } from "./text";

const MOVES_BEFORE_OFFER = 12;

const wasOffered = setting("slide.wasRelaxedOffered", boolean(), false);

export class RelaxedOffer {
  readonly #isShown = signal(false);

  constructor(private readonly play: Play) {}

  /** A day's puzzle is compared with other players', so the offer waits for another. */
  movesMade(moves: number): void {
    const { day, progress } = this.play;
    if (moves < MOVES_BEFORE_OFFER || day || progress.status !== "playing") return;
    if (wasOffered.get() || settings.isRelaxed.get()) return;
    wasOffered.set(true);
    this.#isShown.value = true;
  }

  card(): Card | undefined {
    if (!this.#isShown.value) return undefined;
    const { play } = this;
    const words = t.slide.relaxed;
    const dismiss = () => {
      this.#isShown.value = false;
    };
    const accept = () => {
      dismiss();
      settings.isRelaxed.set(true);
      const gentle = { label: words.gentle, run: () => startMode(play, presetMode("gentle")) };
      toast(words.isOn, gentle, play.closed);
    };
    const actions = [
      { label: words.decline, run: dismiss },
      { label: words.accept, run: accept },
    ];
    return { title: words.question, actions };
  }
}
