// Snake's sheets, and the replay of the last game.
import { watchAddress } from "../../links/addresses";
import { readOrWarn } from "../../storage/outbox";
import { totalsOf } from "../../storage/records";
import { toast } from "../../ui/toast";
import { t } from "./text";
import "./sheets.css";

export { openModes } from "./modes-sheet";
export { openStages } from "./stages-sheet";
export { showWayOut } from "./way-out";

export async function replayLastGame(left: AbortSignal): Promise<void> {
  const modes = await readOrWarn((entries) => totalsOf(entries, "snake"));
  const results = modes.flatMap(([, { latest }]) => latest);
  const finished = results.filter(({ score }) => score !== undefined);
  const [last] = finished.sort((first, second) => second.at - first.at);
  if (left.aborted) return;
  if (last) location.hash = watchAddress(last.key, last.at);
  else toast(t.snakeLater.noReplay);
}
