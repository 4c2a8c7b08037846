import type { Size } from "../../../board/geometry";

/** A photo's outline counts for this much more than the number of tiles. */
const OUTLINE_WEIGHT = 4;

/** The board that is nearest to a photo's shape, with about as many tiles as the present one. */
export function shapeLike(photo: Size, board: Size, sides: { min: number; max: number }): Size {
  const apart = (one: number, other: number) => Math.log(one / other) ** 2;
  const misfit = ({ width, height }: Size) =>
    OUTLINE_WEIGHT * apart(width / height, photo.width / photo.height) +
    apart(width * height, board.width * board.height);
  let best = board;
  for (let width = sides.min; width <= sides.max; width++) {
    for (let height = sides.min; height <= sides.max; height++) {
      if (misfit({ width, height }) < misfit(best)) best = { width, height };
    }
  }
  return best;
}
