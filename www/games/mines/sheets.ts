// Minesweeper's sheets.
export { offerBoard } from "./exports-sheet";
export { openLessons } from "./learning/lessons-sheet";
export { openLongPress, openModes } from "./modes-sheet";
