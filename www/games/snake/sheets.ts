// Snake's sheets.
import "./sheets.css";

export { openModes } from "./modes-sheet";
export { SkinReward } from "./skin-rewards";
export { openStages } from "./stages-sheet";
