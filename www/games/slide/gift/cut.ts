import { restartOf, slideView } from "#engine/slide";
import type { Play } from "../../../play/contract";
import { withGame } from "../../../play/with-game";
import type { Cut } from "../album/formats";

/** An image is shuffled as its board was dealt. */
export function cutOf(play: Play): Cut {
  const { width, height, tiles } = withGame(restartOf(play.game), slideView);
  return { width, height, tiles };
}
