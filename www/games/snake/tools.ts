// The toolbar. Its four places keep still under the thumb, and none of them can end a game.
import type { Play, Tool } from "../../play/contract";
import { icons } from "../../ui/icons";
import type { Commands } from "./commands";
import type { GameLoop } from "./game-loop";
import { t } from "./text";

const WHEEL = "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18M3.5 11q8.5-3 17 0M12 10v11";
const FORWARD = "M5 6l6 6-6 6M13 6l6 6-6 6";

export function toolsFor(play: Play, commands: Commands, loop: GameLoop): Tool[] {
  const { status, isClockRunning } = play.progress;
  const isOver = status !== "playing";
  const isAutopilot = loop.state.autopilot !== undefined;
  const isPaused = isClockRunning && loop.isStopped;
  const modes = {
    label: t.play.modes,
    icon: icons.list,
    key: "m",
    leavesGame: true,
    run: () => commands.openOptions(),
  };
  const haste = {
    label: t.snake.haste(loop.state.autopilot?.state.haste ?? 1),
    icon: FORWARD,
    key: "+",
    run: () => loop.state.autopilot?.hasten(),
  };
  const autopilot = {
    label: t.snake.autopilot,
    icon: WHEEL,
    key: "h",
    isOn: isAutopilot,
    isDisabled: isOver,
    run: () => loop.toggleAutopilot(),
  };
  const pause = {
    label: isPaused ? t.snake.resume : t.replay.pause,
    icon: isPaused ? icons.play : icons.pause,
    key: " ",
    isDisabled: !isClockRunning,
    run: () => (isPaused ? loop.resume() : commands.pause()),
  };
  const stages = {
    label: t.snake.stages,
    icon: icons.flag,
    leavesGame: true,
    run: () => commands.openStages(),
  };
  return [stages, autopilot, isAutopilot ? haste : modes, pause];
}
