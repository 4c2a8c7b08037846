import type { SlideView } from "#engine/slide";
import type { Play } from "../../../play/contract";
import { withGame } from "../../../play/with-game";
import type { Cut } from "../album/formats";

/** An image is shuffled as its board was dealt. */
export function cutOf(play: Play): Cut {
  const { width, height, tiles } = withGame(
    play.game.restart(),
    (game) => game.view() as SlideView,
  );
  return { width, height, tiles };
}
