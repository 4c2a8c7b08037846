// Shows the screen that the address names.
import { dailyDateOf } from "./daily/calendar";
import { engineReady } from "./engine";
import { codedError } from "./errors";
import { asGameName, loadGame } from "./games";
import { cameByCutLink } from "./links/board-link";
import { currentAddress, noteArrival } from "./navigation";
import { GameScreen } from "./play/screen";
import { homeScreen } from "./screens/home";
import { problemScreen } from "./screens/problem";
import { t } from "./text";
import { closeSheets } from "./ui/open-sheets";
import { announce, dismissToast } from "./ui/toast";

let leaving = new AbortController();

export async function startRouter(): Promise<void> {
  addEventListener("hashchange", ({ oldURL }) => {
    // The back arrow returns to home, to today's four, or from a replay to its game.
    const isFromMenu = ["", "#daily"].includes(new URL(oldURL).hash);
    noteArrival(isFromMenu || currentAddress().startsWith("replay/"));
    dismissToast();
    announce("");
    showCurrentScreen();
  });
  noteArrival(false);
  await showCurrentScreen();
}

export async function showCurrentScreen(): Promise<void> {
  // The old screen shows until the new one is ready, but its game is gone.
  document.querySelector("main")?.setAttribute("inert", "");
  leaving.abort();
  closeSheets();
  leaving = new AbortController();
  const { signal } = leaving;
  const screen = await screenAt(currentAddress(), signal).catch(problemScreen);
  if (signal.aborted) return;
  document.getElementById("app")?.replaceChildren(screen);
  const heading = screen.querySelector("h1");
  const name = heading?.textContent ?? t.appName;
  document.title = name === t.appName ? name : `${name} · ${t.appName}`;
  // Tells a screen reader where it is, and starts the tab order from the top.
  heading?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

async function screenAt(address: string, signal: AbortSignal): Promise<HTMLElement> {
  if (cameByCutLink()) throw codedError("cut-link");
  if (address === "") return homeScreen(signal);
  if (address === "daily") return (await import("./daily/screen")).dailyScreen(signal);
  if (address === "records") return (await import("./screens/records")).recordsScreen(signal);
  if (address.startsWith("replay/")) {
    const [{ replayScreen }] = await Promise.all([import("./play/replay"), engineReady()]);
    return (await replayScreen(address, signal)).root;
  }
  const isDaily = dailyDateOf(address) !== undefined;
  const name = asGameName((isDaily ? address.split("/")[2] : address.split("?", 1)[0]) ?? "");
  if (!name) throw codedError("unknown-game");
  const [module] = await Promise.all([loadGame(name), engineReady()]);
  signal.throwIfAborted();
  const screen = new GameScreen(name, module, signal);
  await screen.dealer.follow(address);
  return screen.root;
}
