// The second half of a double tap must not land on what the first half brought under the
// finger: a game behind a closed sheet, a card that has just risen, or a sheet's next page.
// A new sheet's sliders, which need no click, are guarded in its styles.
import { distance, type Point } from "../board/geometry";
import { DOUBLE_TAP_MS } from "./fingers";

const DOUBLE_TAP_PX = 30;
const GUARDED = ".play *, dialog, dialog *, .toast *";

interface Tap extends Point {
  readonly at: number;
  readonly control: Element | null;
}

export function dropStraySecondTaps(): void {
  let first: Tap | undefined;
  let isStray = false;

  const forgive = () => {
    isStray = false;
  };
  const press = (event: PointerEvent) => {
    isStray = first !== undefined && isStrayAfter(first, event);
    if (isStray) event.stopPropagation();
  };
  const release = ({ x, y, timeStamp }: PointerEvent) => {
    // A tap's click follows at once or never, and a later one may be a screen reader's.
    if (isStray) setTimeout(forgive, DOUBLE_TAP_MS);
    else first = { x, y, at: timeStamp, control: controlAt({ x, y }) };
  };
  const click = (event: MouseEvent) => {
    if (isStray) {
      event.stopPropagation();
      event.preventDefault();
    }
    forgive();
  };
  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", release, true);
  addEventListener("pointercancel", forgive, true);
  addEventListener("click", click, true);
}

function isStrayAfter(first: Tap, press: PointerEvent): boolean {
  const isSecond =
    press.timeStamp - first.at < DOUBLE_TAP_MS && distance(first, press) < DOUBLE_TAP_PX;
  if (!isSecond || !(press.target instanceof Element && press.target.matches(GUARDED)))
    return false;
  return controlAt(first) !== first.control;
}

/** Not the event's target, which a browser may move to a button nearby. */
function controlAt({ x, y }: Point): Element | null {
  const found = document.elementFromPoint(x, y);
  return found?.closest("button") ?? found;
}
