// The screen of a game's address: its name, one of its ids, or a day's.
import { asGameName } from "../catalog";
import { codedError } from "../errors";
import { dailyDateOf } from "../links/calendar";
import { GameOpener } from "../play/game-opener";
import { loadGame } from "../play/load-game";
import { GameScreen } from "../play/screen";
import { whenLoaded } from "../ui/waiting";

export async function gameScreen(address: string, signal: AbortSignal): Promise<HTMLElement> {
  const isDaily = dailyDateOf(address) !== undefined;
  const name = asGameName((isDaily ? address.split("/")[2] : address.split("?", 1)[0]) ?? "");
  if (!name) throw codedError("unknown-game");
  const module = await loadGame(name);
  signal.throwIfAborted();
  const screen = new GameScreen(name, module, signal);
  const showSettings = () =>
    whenLoaded(import("./settings"), signal, ({ openSettings }) => openSettings());
  await new GameOpener(screen, showSettings).follow(address);
  return screen.root;
}
