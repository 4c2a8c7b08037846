import type { GameDescription } from "../../play/contract";
import { t, wordsFor } from "../../text";

/** A key reads `4x4`, `4x4-gentle`, `4x4-relay` or `4x4-typed`. */
function modeName(mode: string): string {
  const [size = "", kind] = mode.replace("x", "×").split("-");
  return kind ? `${size} · ${wordsFor(kind, t.slide.kinds)}` : size;
}

export default {
  scoreMeasure: "moves",
  measures: ["timeMs", "slides", "tilesPerSecond"],
  keepsBestTime: true,
  modeName,
  pictureName: (picture) => wordsFor(picture, t.slide.pictures),
  formatScore: (moves) => t.slide.moves(moves),
} satisfies GameDescription;
