// The controls of a drill, in which the snake takes one step for each swipe.
// Its food comes from a seed, so the engine cannot mirror its board, and the page does.
import type { SnakeView } from "#engine/snake";
import type { Direction } from "../../../board/geometry";
import type { DrillController, Playable } from "../../../play/learning";
import { Pad } from "../pad";
import "./mirror.css";

const MIRRORED = { up: "up", down: "down", left: "right", right: "left" } as const;

export function stepControls(play: Playable): DrillController {
  const { camera } = play.host;
  const steer = (shown: Direction) => {
    const way = camera.engineDirection(MIRRORED[shown]);
    play.act((game) => {
      game.swipe(way);
      const { facing, stepMs } = game.view() as SnakeView;
      return facing === way && game.tick(stepMs);
    });
  };
  return {
    controls: { swipe: (way) => steer(camera.shownDirection(way)) },
    tray: () => (
      <div class="mirrors-board">
        <Pad steer={steer} />
      </div>
    ),
  };
}
