import { replayAddress } from "#engine/sokoban";
import { goTo } from "../../../links/navigation";
import { explain } from "../../../text";
import { toast } from "../../../ui/toast";

/** Shows a replay on a screen of its own; Back returns to the game. */
export function watchReplay(id: string, moves: readonly string[]): void {
  try {
    goTo(replayAddress(id, [...moves]));
  } catch (error) {
    toast(explain(error));
  }
}
