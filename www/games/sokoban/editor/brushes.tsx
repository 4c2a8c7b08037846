// The row of brushes, each shown as what it paints.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SokobanBrush } from "#full";
import { CELL, type Painter, penFor, strokePath } from "../../../board/shapes";
import { Choices } from "../../../ui/controls";
import { BOX, FLOOR, GOAL, WALL } from "../cells";
import { AT_EASE, keeperTile } from "../keeper";
import { paintTile, plainPalette } from "../tiles";
import { editorWords } from "./text";

const PICTURE_PX = 72;

const tile =
  (key: number): Painter =>
  (pen) =>
    paintTile(pen, plainPalette(false), key);

const PICTURES: Record<SokobanBrush, Painter> = {
  floor: tile(FLOOR),
  wall: tile(WALL),
  box: tile(BOX),
  goal: tile(FLOOR | GOAL),
  keeper: keeperTile(AT_EASE)[1],
  eraser: (pen) => strokePath(pen, "#8a8f9c", 8, "M38 84L14 60l46-46 28 28-42 42zh46M36 38l28 28"),
};

interface BrushesProps {
  readonly chosen: SokobanBrush;
  readonly isDisabled: boolean;
  onChoose(brush: SokobanBrush): void;
}

export function Brushes(props: BrushesProps) {
  const options = (Object.keys(PICTURES) as SokobanBrush[]).map(
    (brush) => [brush, <BrushLabel key={brush} brush={brush} />] as const,
  );
  return (
    <Choices class="brushes" label={editorWords().brush} hidesLabel options={options} {...props} />
  );
}

function BrushLabel({ brush }: { brush: SokobanBrush }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const pen = penFor(canvas.current);
    pen.scale(PICTURE_PX / CELL, PICTURE_PX / CELL);
    PICTURES[brush](pen);
  }, []);
  return (
    <>
      <canvas ref={canvas} width={PICTURE_PX} height={PICTURE_PX} />
      {editorWords().brushes[brush]}
    </>
  );
}
