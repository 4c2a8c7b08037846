// A scrolling grid that holds only the tiles in view, so 10,000 cost no more than twenty.
import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../../../board/geometry";

/** In the font size of the list, which the style sheet raises on a large screen. */
const ROW_EM = 9;
const NARROWEST_TILE_EM = 6;
/** Rows kept ready beyond each edge. */
const MARGIN_ROWS = 2;

interface TileGridProps {
  readonly count: number;
  /** The tile that starts in view. */
  readonly start: number;
  /** Tab stops at one tile only, and the arrow keys lead on from it. */
  tile(index: number, isTabStop: boolean): ComponentChild;
}

export function TileGrid({ count, start, tile }: TileGridProps) {
  const [box, list] = [useRef<HTMLDivElement>(null), useRef<HTMLUListElement>(null)];
  const [view, setView] = useState({ columns: 0, rowPx: 1, top: 0, height: 0 });
  const [cursor, setCursor] = useState(start);
  const isCursorWanted = useRef(false);
  /** The tile in the middle of the view, which stays there when the phone turns. */
  const middle = useRef(start);
  const { columns, rowPx, top, height } = view;

  const measure = () => {
    if (!box.current || !list.current) return;
    const emPx = Number.parseFloat(getComputedStyle(list.current).fontSize);
    const fitting = Math.floor(list.current.clientWidth / emPx / NARROWEST_TILE_EM);
    const { scrollTop, clientHeight } = box.current;
    setView({
      columns: Math.max(1, fitting),
      rowPx: ROW_EM * emPx,
      top: scrollTop,
      height: clientHeight,
    });
  };
  const followScroll = ({ scrollTop, clientHeight }: HTMLElement) => {
    middle.current = Math.floor((scrollTop + clientHeight / 2) / rowPx) * columns;
    measure();
  };
  useLayoutEffect(() => {
    measure();
    const sizes = new ResizeObserver(measure);
    if (box.current) sizes.observe(box.current);
    return () => sizes.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (columns === 0) return;
    box.current?.scrollTo(0, (Math.floor(middle.current / columns) + 0.5) * rowPx - height / 2);
  }, [columns]);
  useLayoutEffect(() => {
    if (!isCursorWanted.current) return;
    const stop = list.current?.querySelector<HTMLElement>("[tabindex='0']");
    stop?.focus({ preventScroll: true });
    stop?.scrollIntoView({ block: "nearest" });
    isCursorWanted.current = false;
  }, [cursor]);

  const moveCursor = (event: KeyboardEvent) => {
    const page = columns * Math.ceil(height / rowPx);
    const steps: Partial<Record<string, number>> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      PageUp: -page,
      PageDown: page,
      Home: -count,
      End: count,
    };
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    isCursorWanted.current = true;
    setCursor((before) => clamp(before + step, 0, count - 1));
  };

  const first = Math.max(0, Math.floor(top / rowPx) - MARGIN_ROWS) * columns;
  const end = Math.min(count, (Math.ceil((top + height) / rowPx) + MARGIN_ROWS) * columns);
  const inView = Array.from({ length: Math.max(0, end - first) }, (_, place) => first + place);
  const shown = columns > 0 ? [...new Set([...inView, cursor])] : [];
  return (
    <div ref={box} class="tiles" onScroll={({ currentTarget }) => followScroll(currentTarget)}>
      <ul
        ref={list}
        style={{ height: `${Math.ceil(count / (columns || 1)) * ROW_EM}em` }}
        onKeyDown={moveCursor}
      >
        {shown
          .sort((one, other) => one - other)
          .map((index) => (
            <li
              key={index}
              aria-posinset={index + 1}
              aria-setsize={count}
              onFocusIn={() => setCursor(index)}
              style={{
                top: `${Math.floor(index / columns) * ROW_EM}em`,
                left: `${(100 * (index % columns)) / columns}%`,
                width: `${100 / columns}%`,
                height: `${ROW_EM}em`,
              }}
            >
              {tile(index, index === cursor)}
            </li>
          ))}
      </ul>
    </div>
  );
}
