import type { GameModule } from "../play/contract";
import { t } from "../text";
import { GROUNDS, modeFor, modeName, modeOfId, USUAL } from "./modes";
import { SnakeScreen } from "./view";
import "./snake.css";

const module: GameModule = {
  firstId: () => `snake?${modeFor(USUAL)}`,
  practiceId: "snake?size=6x6&seed=1",
  dailyId(seed) {
    const ground = GROUNDS[seed % GROUNDS.length] ?? USUAL.ground;
    return `snake?${modeFor({ ...USUAL, ground, hasBonus: true })}&seed=${seed}`;
  },
  mount: (table) => new SnakeScreen(table),
  modeOf: (game) => modeOfId(game.id()),
  modeName,
  formatScore: (score) => t.snake.points(score),
  fillsScreen: true,
};

export default module;
