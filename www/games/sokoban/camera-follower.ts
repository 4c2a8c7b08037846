// Glides a zoomed board along with the keeper.
import type { Camera } from "../../board/camera";
import type { Point } from "../../board/geometry";

export class CameraFollower {
  readonly #shift: Point;
  #fractionDone = 0;

  /** Finds the pan that would show the cell, and takes it back to make it bit by bit. */
  constructor(
    private readonly camera: Camera,
    cell: Point,
  ) {
    const before = camera.origin;
    camera.reveal(cell);
    this.#shift = { x: camera.origin.x - before.x, y: camera.origin.y - before.y };
    camera.panBy(-this.#shift.x, -this.#shift.y);
  }

  /** Returns whether it has just finished moving the board. */
  glideTo(fraction: number): boolean {
    const part = fraction - this.#fractionDone;
    const { x, y } = this.#shift;
    if (part === 0 || (x === 0 && y === 0)) return false;
    this.#fractionDone = fraction;
    this.camera.panBy(x * part, y * part);
    return fraction === 1;
  }
}
