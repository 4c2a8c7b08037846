// A game's card on home. It says where the player is, or else what is inside.
import { is, number, tuple } from "valibot";
import { artOf, type GameName, titleOf } from "../catalog";
import { attemptToOpen } from "../play/attempts";
import { settings } from "../settings";
import type { Entries } from "../storage/entries";
import { type Totals, totalsOf } from "../storage/records";
import { type Slot, slotsOf } from "../storage/saves";
import { formatTenths, t } from "../text";
import { describeGame } from "./describe-game";

export interface CardFacts {
  /** The game that a tap opens. */
  readonly next?: Slot | undefined;
  readonly played?: number;
  readonly stars?: number;
  /** The best that the game puts forward, in words. */
  readonly best?: string | undefined;
}

export async function readCard(entries: Entries, name: GameName) {
  const [slots, modes] = await Promise.all([slotsOf(entries, name), totalsOf(entries, name)]);
  const sumOf = (count: "played" | "stars") =>
    modes.reduce((sum, [, totals]) => sum + (totals[count] ?? 0), 0);
  const next = attemptToOpen(slots, {});
  return { next, played: sumOf("played"), stars: sumOf("stars"), modes };
}

/** A score that is no measure of the game, such as pushes over the fewest, says too little here. */
export async function bestInWords(name: GameName, modes: readonly [string, Totals][]) {
  if (modes.length === 0) return undefined;
  const game = await describeGame(name).catch(() => undefined);
  const shown = game?.homeMode ? modes.find(([mode]) => mode === game.homeMode) : modes[0];
  const { score, measures } = shown?.[1].best ?? {};
  if (score === undefined) return undefined;
  if (measures?.timeMs === score) return formatTenths(score);
  return game && measures?.[game.scoreMeasure] === score ? game.formatScore(score) : undefined;
}

export function GameCard({ name, facts = {} }: { name: GameName; facts: CardFacts | undefined }) {
  const { next, stars, best } = facts;
  const words = t.home;
  const { inside, place: sayPlace } = words.cards[name] ?? {};
  const remembered = next?.remembered?.place;
  const place = is(tuple([number(), number()]), remembered) && sayPlace?.(...remembered);
  const achieved = best && !place ? words.best(best) : stars && words.stars(stars);
  return (
    <a class={`game-card ${name}`} href={`#${name}`}>
      <img src={artOf(name)} alt="" width={120} height={120} draggable={false} />
      <p>
        <b>{titleOf(name)}</b>{" "}
        <span class="line status">
          {place || (next?.state === "underway" ? words.resume : words.play)}
        </span>{" "}
        <small class="line muted">{(!settings.isRelaxed.get() && achieved) || inside}</small>
      </p>
    </a>
  );
}
