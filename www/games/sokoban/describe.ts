import type { GameDescription } from "../../play/contract";
import { t, wordsFor } from "../../text";

export default {
  scoreMeasure: "overPar",
  measures: ["pushes", "moves"],
  modeName: (mode) => wordsFor(mode, t.sokoban.modes),
  formatScore: (extraPushes) => t.sokoban.overPar(extraPushes),
} satisfies GameDescription;
