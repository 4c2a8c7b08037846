// The screens that show a board which is not the player's own game.
export { lessonScreen } from "./lesson";
export { linkReplayScreen, ownReplayScreen, replayScreen } from "./replay";
