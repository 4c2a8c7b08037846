import type { GameDescription } from "../../play/contract";
import { t } from "./text";

export default {
  scoreMeasure: "overPar",
  measures: ["pushes", "moves"],
  formatScore: (extraPushes) => t.sokoban.overPar(extraPushes),
} satisfies GameDescription;
