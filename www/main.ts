// Starts the page.

import { applyAccents } from "./catalog";
import { codedError } from "./errors";
import { dropStraySecondTaps } from "./input/second-tap";
import { keepOffline } from "./offline";
import { showCurrentScreen, startRouter } from "./router";
import { problemScreen } from "./screens/problem";
import { onOtherTab } from "./storage/local";
import { onTrouble } from "./storage/trouble";
import { applyLanguage, t } from "./text";
import { isSheetOpen } from "./ui/open-sheets";
import { applyTheme } from "./ui/theme";
import { toast, warn } from "./ui/toast";

function show(screen: Node | string): void {
  document.getElementById("app")?.replaceChildren(screen);
}

async function followSettings(): Promise<void> {
  applyTheme();
  // A new language draws the screen afresh, which would close the sheet.
  if (isSheetOpen()) return;
  const before = t;
  await applyLanguage().catch(() => {});
  if (t !== before) await showCurrentScreen();
}

async function start(): Promise<void> {
  applyTheme();
  applyAccents();
  try {
    await applyLanguage();
  } catch {
    show(document.querySelector<HTMLTemplateElement>("#no-words")?.content ?? "");
    addEventListener("online", () => location.reload());
    // If the HTTP cache holds a bad copy of the words, only the service worker gets past it.
    keepOffline();
    return;
  }
  if (!("WebAssembly" in window)) {
    show(problemScreen(codedError("no-wasm")));
    return;
  }
  dropStraySecondTaps();
  await startRouter();
  onOtherTab(followSettings);
  keepOffline();
  onTrouble((trouble) => warn(t.storage[trouble]));
  addEventListener("vite:preloadError", () => toast(t.errors["no-engine"]));
}

start();
