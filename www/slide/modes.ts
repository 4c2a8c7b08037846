// A mode is a size and a kind of shuffle. Its key is `4x4`, `4x4-gentle` or `4x4-typed`.
import type { Size } from "../board/geometry";
import { t } from "../text";

export interface Mode extends Size {
  readonly isGentle: boolean;
  /** It may be one move from solved, so it must not set the best of a shuffle. */
  readonly isTyped?: boolean;
}

export function modeKey({ width, height, isGentle, isTyped }: Mode): string {
  if (isTyped) return `${width}x${height}-typed`;
  return `${width}x${height}${isGentle ? "-gentle" : ""}`;
}

export function modeName(key: string): string {
  const [size = "", kind] = key.replace("x", "×").split("-");
  return kind ? `${size} · ${kind === "typed" ? t.slide.typed : t.slide.gentle}` : size;
}

export function dealId(key: string): string {
  return `slide?size=${key.replace("-typed", "").replace("-", "&shuffle=")}`;
}
