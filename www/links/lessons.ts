import { LEARN } from "./addresses";
import { currentAddress, moveOnTo } from "./navigation";

/** From one lesson to another adds no step, so that Back leads to the game. */
export function goToLesson(game: string, topic: string): void {
  const address = `${LEARN}${game}/${topic}`;
  if (currentAddress().startsWith(LEARN)) moveOnTo(address);
  else location.assign(`#${address}`);
}
