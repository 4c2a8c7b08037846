import { explain } from "../text";
import { toast } from "../ui/toast";
import { replayAddress } from "./replay-address";

/** Shows a replay on a screen of its own; Back returns to the game. */
export async function watchReplay(id: string, moves: readonly string[]): Promise<void> {
  try {
    location.hash = await replayAddress(id, moves);
  } catch (error) {
    toast(explain(error));
  }
}
