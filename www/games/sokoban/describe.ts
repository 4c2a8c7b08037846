import type { GameDescription } from "../../play/contract";
import { t, wordsFor } from "../../text";

export default {
  modeName: (mode) => wordsFor(mode, t.sokoban.modes),
  formatScore: (extraPushes) => t.sokoban.overPar(extraPushes),
} satisfies GameDescription;
