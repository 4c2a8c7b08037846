// Starts the page.

import { engineReady } from "./engine";
import { codedError } from "./errors";
import { keepOffline } from "./offline";
import { startRouter } from "./router";
import { problemScreen } from "./screens/problem";
import { onTrouble } from "./storage/trouble";
import { applyLanguage, t } from "./text";
import { applyTheme } from "./ui/theme";
import { toast } from "./ui/toast";

async function start(): Promise<void> {
  applyTheme();
  // The home screen does not wait for the engine, but the next screen will need it.
  engineReady().catch(() => {});
  await applyLanguage();
  if (!("WebAssembly" in window)) {
    document.getElementById("app")?.replaceChildren(problemScreen(codedError("no-wasm")));
    return;
  }
  await startRouter();
  keepOffline();
  onTrouble((trouble) => toast(t.storage[trouble]));
  addEventListener("vite:preloadError", () => toast(t.errors["no-engine"]));
}

start();
