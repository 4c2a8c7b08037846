// The screen of a game's address: its name, one of its ids, or a day's.
import { asGameName, type GameName } from "../catalog";
import { RACING } from "../links/addresses";
import { dailyDateOf } from "../links/calendar";
import type { Arrival } from "../links/navigation";
import { GameOpener } from "../play/game-opener";
import { loadGame } from "../play/load-game";
import { GameScreen } from "../play/screen";
import { whenLoaded } from "../ui/waiting";
import { loadPersonalScreens } from "./load";

export async function gameScreen(
  name: GameName,
  address: string,
  arrival: Arrival,
  signal: AbortSignal,
): Promise<HTMLElement> {
  const module = await loadGame(name);
  signal.throwIfAborted();
  const screen = new GameScreen(name, module, signal);
  const showSettings = () =>
    whenLoaded(loadPersonalScreens(), signal, ({ openSettings }) => openSettings());
  await new GameOpener(screen, showSettings).follow(address, arrival);
  return screen.root;
}

export function gameNamedBy(address: string): GameName | undefined {
  const [, second = "", third = ""] = address.split("/");
  if (dailyDateOf(address)) return asGameName(third);
  return asGameName(address.startsWith(RACING) ? second : (address.split("?", 1)[0] ?? ""));
}
