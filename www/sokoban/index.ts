import { sokobanLevel } from "#play";
import type { GameModule } from "../play/contract";
import { t } from "../text";
import { runJob } from "../worker/client";
import { SokobanView } from "./view";

const sokoban: GameModule = {
  firstId: () => "sokoban?level=1",
  practiceId: "sokoban?level=3",
  dailyId: (seed) => `sokoban?grade=medium&seed=${seed}`,
  dealSlowly: (id, signal) => runJob("spellOutSokoban", [id], { signal }),
  mount: (table) => new SokobanView(table),
  modeOf: (game) => sokobanLevel(game).source,
  modeName(mode) {
    const names = Object.entries(t.sokoban.modes);
    return names.find(([key]) => key === mode)?.[1] ?? mode;
  },
  formatScore: (extraPushes) => t.sokoban.overPar(extraPushes),
};

export default sokoban;
