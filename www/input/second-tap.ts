// The second half of a double tap must not land on what the first half brought under the
// finger: a board behind a closed sheet, a card that has just risen, or a new sheet's backdrop.
import { distance, type Point } from "../board/geometry";

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 30;
const GUARDED = ".stage *, .card *, dialog";

interface Tap extends Point {
  readonly at: number;
  readonly control: Element | undefined;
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
  const release = ({ x, y, timeStamp, target }: PointerEvent) => {
    // A tap's click follows at once or never, and a later one may be a screen reader's.
    if (isStray) setTimeout(forgive, DOUBLE_TAP_MS);
    else first = { x, y, at: timeStamp, control: controlOf(target) };
  };
  const click = (event: MouseEvent) => {
    if (isStray) event.stopPropagation();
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
  return controlOf(document.elementFromPoint(first.x, first.y)) !== first.control;
}

function controlOf(target: EventTarget | null): Element | undefined {
  return target instanceof Element ? (target.closest("button") ?? target) : undefined;
}
