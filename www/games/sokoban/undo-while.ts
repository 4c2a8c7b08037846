import type { Game } from "#engine/sokoban";
import type { Play } from "../../play/contract";

/** Undoes as one change, for as long as the test holds. */
export function undoWhile(play: Play, test: (game: Game, undone: number) => boolean): void {
  play.act((game) => {
    let undone = 0;
    while (test(game, undone) && game.undo()) undone++;
    return undone > 0;
  }, "retrace");
}
