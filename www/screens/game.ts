// The screen of a game's address: its name, one of its ids, or a day's.
import { asGameName } from "../catalog";
import { codedError } from "../errors";
import { RACING } from "../links/addresses";
import { dailyDateOf } from "../links/calendar";
import { GameOpener } from "../play/game-opener";
import { loadGame } from "../play/load-game";
import { GameScreen } from "../play/screen";
import { whenLoaded } from "../ui/waiting";

export async function gameScreen(address: string, signal: AbortSignal): Promise<HTMLElement> {
  const name = asGameName(gameNamedBy(address) ?? "");
  if (!name) throw codedError("unknown-game");
  const module = await loadGame(name);
  signal.throwIfAborted();
  const screen = new GameScreen(name, module, signal);
  const showSettings = () =>
    whenLoaded(import("./settings"), signal, ({ openSettings }) => openSettings());
  await new GameOpener(screen, showSettings).follow(address);
  return screen.root;
}

function gameNamedBy(address: string): string | undefined {
  if (dailyDateOf(address)) return address.split("/")[2];
  return address.startsWith(RACING) ? address.split("/")[1] : address.split("?", 1)[0];
}
