// Snake's sheets.
import "./sheets.css";

export { openModes } from "./modes-sheet";
export { openStages } from "./stages-sheet";
export { showWayOut } from "./way-out";
