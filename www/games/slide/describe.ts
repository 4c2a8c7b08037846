import type { GameDescription } from "../../play/contract";
import { t } from "../../text";

/** A key reads `4x4`, `4x4-gentle` or `4x4-typed`. */
function modeName(mode: string): string {
  const [size = "", kind] = mode.replace("x", "×").split("-");
  return kind ? `${size} · ${kind === "typed" ? t.slide.typed : t.slide.gentle}` : size;
}

export default {
  scoreMeasure: "moves",
  measures: ["timeMs", "tilesPerSecond"],
  modeName,
  formatScore: (moves) => t.slide.moves(moves),
} satisfies GameDescription;
