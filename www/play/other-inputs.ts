// All that a finger does without, in one download.
export { CellGrid } from "../board/cell-grid";
export { hoverMark } from "../board/hover";
export { listenToKeys } from "../input/keys";
