// The engine's measures, in words.
import { presets } from "#presets/measure";
import { formatTenths, t, wordsFor } from "../text";
import type { GameDescription, GameModule } from "./contract";

export function isHigherBetter(measure: string): boolean {
  return presets.higherIsBetter.includes(measure);
}

export function measureName(measure: string): string {
  return wordsFor(measure, t.result.measures);
}

/** The figure alone, as it stands over its name. */
export function formatMeasure(measure: string, value: number): string {
  if (measure === "timeMs") return formatTenths(value);
  if (measure === "efficiency") return `${Math.round(value)}%`;
  return measure.endsWith("PerSecond") ? value.toFixed(2) : String(toTenths(value));
}

/** An amount with its unit, as it stands in a sentence: "4.5 s", "3 pushes". */
export function formatAmount(measure: string, value: number): string {
  const units: Partial<Record<string, (count: number) => string>> = t.result.amounts;
  // A gap that decides a race must not read as none.
  const seconds = Math.abs(value) < 100 ? value / 1000 : toTenths(value / 1000);
  const amount = measure === "timeMs" ? seconds : toTenths(value);
  return units[measure]?.(amount) ?? formatMeasure(measure, value);
}

/** A result as it stands by itself: "0:41.3", "3 pushes". */
export function formatFigure(measure: string, value: number): string {
  return measure === "timeMs" ? formatTenths(value) : formatAmount(measure, value);
}

function toTenths(value: number): number {
  return Math.round(value * 10) / 10;
}

/** A score that is no measure, such as pushes over par, gives way to the first that is. */
export function headlineOf(game: GameDescription, measures: Record<string, number>): string {
  return [game.scoreMeasure, ...game.measures].find((name) => name in measures) ?? "moves";
}

/** A game's description as it holds for the results of one mode. */
export function describedIn(game: GameModule, mode: string): GameDescription {
  return game.inMode?.(mode) ?? game;
}
