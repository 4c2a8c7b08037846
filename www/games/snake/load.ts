// The game's second download, which starts after its first frame.
import type { Play } from "../../play/contract";
import { whenLoaded } from "../../ui/waiting";

export const loadSheets = () => import("./sheets");

export function withSheets(play: Play, use: (sheets: typeof import("./sheets")) => unknown) {
  return whenLoaded(loadSheets(), play.closed, use);
}
