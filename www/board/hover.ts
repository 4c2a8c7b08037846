// Lights the cell under a mouse. It lies over the canvas, so that no frame is drawn for it.
import type { Camera } from "./camera";

/** `canTap` says whether a click on a cell would mean anything. */
export function hoverMark(canvas: HTMLElement, camera: Camera, canTap: () => boolean): HTMLElement {
  const mark = Object.assign(document.createElement("div"), { className: "hovered", hidden: true });
  const follow = (event: PointerEvent) => {
    // Reading an offset lays the page out, which a finger's pan should not pay for.
    if (event.pointerType !== "mouse") return;
    const isHovering = event.buttons === 0 && canTap();
    const cell = isHovering ? camera.cellAt({ x: event.offsetX, y: event.offsetY }) : undefined;
    mark.hidden = !cell;
    if (!cell) return;
    const { left, top } = camera.areaOf(cell);
    const side = `${camera.cellPx}px`;
    Object.assign(mark.style, { translate: `${left}px ${top}px`, width: side, height: side });
  };
  canvas.addEventListener("pointermove", follow);
  for (const name of ["pointerleave", "pointerdown", "wheel"]) {
    canvas.addEventListener(name, () => mark.toggleAttribute("hidden", true), { passive: true });
  }
  return mark;
}
