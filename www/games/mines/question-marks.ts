// Question marks: the player's own notes on hidden cells. The rules know nothing of them, so
// they are kept beside the game's save.
import { array, is, number } from "valibot";
import type { Point } from "../../board/geometry";
import type { Play } from "../../play/contract";
import type { MinesBoard } from "./board";

export class QuestionMarks {
  constructor(
    private readonly play: Play,
    private readonly board: MinesBoard,
  ) {
    const stored = play.remembered.questionMarks;
    board.marks.questioned = new Set(is(array(number()), stored) ? stored : []);
  }

  has(cell: Point): boolean {
    return this.#places.includes(this.#placeOf(cell));
  }

  add(cell: Point): void {
    this.#keep([...this.#places, this.#placeOf(cell)]);
  }

  remove(cell: Point): void {
    this.#keep(this.#places.filter((place) => place !== this.#placeOf(cell)));
  }

  /** A cell that is dug or flagged loses its mark. */
  followPosition(): void {
    const { cells } = this.board.view;
    const hidden = this.#places.filter((place) => cells[place] === "H");
    if (hidden.length < this.#places.length) this.#keep(hidden);
  }

  get #places(): number[] {
    return [...(this.board.marks.questioned ?? [])];
  }

  #placeOf({ x, y }: Point): number {
    return y * this.board.view.width + x;
  }

  #keep(places: number[]): void {
    this.board.marks.questioned = new Set(places);
    this.play.remember("questionMarks", places);
  }
}
