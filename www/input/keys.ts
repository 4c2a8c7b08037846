// The keyboard, on a game's screen.
import type { CellGrid } from "../board/cell-grid";
import { isSheetOpen } from "../ui/open-sheets";
import { commandFor } from "./key-map";
import type { StrokeTarget } from "./stroke";

export interface KeyTarget extends StrokeTarget {
  readonly grid: CellGrid | undefined;
  /** Runs the tool or menu item with this key, and returns whether there is one. */
  runShortcut(key: string, isRepeat: boolean): boolean;
}

export function listenToKeys(target: KeyTarget, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent) => {
    // A slider has keys of its own.
    const isOnSlider = event.target instanceof HTMLInputElement && event.key.startsWith("Arrow");
    if (!isSheetOpen() && !isOnSlider && !event.altKey && handle(target, event))
      event.preventDefault();
  };
  addEventListener("keydown", onKey, { signal });
}

function handle(target: KeyTarget, event: KeyboardEvent): boolean {
  const command = commandFor(event);
  if (!command) return false;
  if (command.kind === "shortcut") return runKey(target, command.key, event.repeat);
  const { camera, controls, grid } = target;
  // Inside the grid the arrows explore it, and the letters still play.
  const isExploring = !controls.swipe || (grid?.hasFocus && command.kind === "arrow");
  if (isExploring) grid?.moveCursor(command.direction);
  else controls.swipe?.(camera.engineDirection(command.direction));
  return true;
}

function runKey(target: KeyTarget, key: string, isRepeat: boolean): boolean {
  const { controls, grid } = target;
  const isActivation = key === "enter" || key === " ";
  if (isActivation && document.activeElement?.matches("button, a")) return false;
  if (grid?.hasFocus && isActivation) {
    if (!isRepeat) controls.tap?.(grid.cursor);
  } else if (grid?.hasFocus && key === "f" && controls.hold) {
    if (!isRepeat) controls.hold(grid.cursor, false);
  } else {
    return target.runShortcut(key, isRepeat);
  }
  return true;
}
