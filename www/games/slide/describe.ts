import type { GameDescription } from "../../play/contract";
import { t } from "./text";

export default {
  scoreMeasure: "moves",
  measures: ["timeMs", "slides", "tilesPerSecond"],
  keepsBestTime: true,
  formatScore: (moves) => t.slide.moves(moves),
} satisfies GameDescription;
