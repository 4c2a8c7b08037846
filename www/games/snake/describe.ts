import { presets } from "#presets/snake";
import type { GameDescription } from "../../play/contract";
import { t } from "./text";

export default {
  scoreMeasure: "score",
  homeMode: presets.ladder[0]?.mode,
  measures: ["length"],
  formatScore: (score) => t.snake.points(score),
} satisfies GameDescription;
