import { slideView } from "#play";
import type { GameModule } from "../play/contract";
import { t } from "../text";
import { dealId, modeKey, modeName } from "./modes";
import { chosenMode } from "./stores";
import { SlideScreen } from "./view";

const slide: GameModule = {
  firstId: () => dealId(chosenMode.get()),
  practiceId: "slide?size=3x3&seed=1",
  dailyId: (seed) => `slide?size=4x4&seed=${seed}`,
  mount: (table) => new SlideScreen(table),
  modeOf: (game) => modeKey(slideView(game)),
  modeName,
  formatScore: (moves) => t.slide.moves(moves),
};

export default slide;
