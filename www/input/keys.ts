// The keyboard, on a game's screen.
import type { CellGrid } from "../board/cell-grid";
import type { Direction } from "../board/geometry";
import { isSheetOpen } from "../ui/open-sheets";
import type { StrokeTarget } from "./stroke";

type Keymap = Partial<Record<string, Direction>>;
const arrows: Keymap = { arrowup: "up", arrowdown: "down", arrowleft: "left", arrowright: "right" };
const letters: Keymap = { w: "up", s: "down", a: "left", d: "right" };

export interface KeyTarget extends StrokeTarget {
  readonly grid: CellGrid | undefined;
  /** Runs the tool or menu item with this key, and returns whether there is one. */
  runShortcut(key: string, isRepeat: boolean): boolean;
}

export function listenToKeys(target: KeyTarget, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent) => {
    if (!isSheetOpen() && !event.altKey && handle(target, event)) event.preventDefault();
  };
  addEventListener("keydown", onKey, { signal });
}

function handle(target: KeyTarget, event: KeyboardEvent): boolean {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    const historyKey = key === "z" && event.shiftKey ? "y" : key;
    return ["z", "y"].includes(historyKey) && target.runShortcut(historyKey, event.repeat);
  }
  const isActivation = key === "enter" || key === " ";
  if (isActivation && document.activeElement?.matches("button, a")) return false;

  const { camera, controls, grid } = target;
  const direction = arrows[key] ?? letters[key];
  if (direction) {
    // Inside the grid the arrows explore it, and the letters still play.
    const isExploring = !controls.swipe || (grid?.hasFocus && key in arrows);
    if (isExploring) grid?.moveCursor(direction);
    else controls.swipe?.(camera.engineDirection(direction));
  } else if (grid?.hasFocus && isActivation) {
    if (!event.repeat) controls.tap?.(grid.cursor);
  } else if (grid?.hasFocus && key === "f" && controls.hold) {
    if (!event.repeat) controls.hold(grid.cursor, false);
  } else {
    return target.runShortcut(key, event.repeat);
  }
  return true;
}
