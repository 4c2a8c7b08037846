import type { Tool } from "../../play/contract";
import { t } from "./text";

export const FLAG_ICON = "M7 21V4l11 4.5L7 13";

/** While it is on, a tap flags. */
export function flagTool(isOn: boolean, toggle: () => void): Tool {
  return { label: t.mines.flag, icon: FLAG_ICON, key: "m", isOn, run: toggle };
}
