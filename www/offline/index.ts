// Keeps the game on the device, and moves to a new release only on the home screen.
import { engineReady } from "../engine";
import { currentAddress } from "../navigation";
import { hasHad } from "../storage/trouble";
import { pause } from "../ui/later";
import { isSheetOpen, sheetEvents } from "../ui/open-sheets";
import type { Order } from "./orders";

/** Safari has no `requestIdleCallback`, so a short wait stands for an idle page. */
const SETTLE_MS = 1000;

/** Call it once the first screen is drawn. */
export async function keepOffline(): Promise<void> {
  try {
    const { serviceWorker } = navigator;
    const servedBy = serviceWorker.controller;
    await engineReady();
    await pause(SETTLE_MS);
    followReleases(await serviceWorker.register("./sw.js"), servedBy);
  } catch {
    // Plain http has no service worker, and a browser may refuse one. The game needs none.
  }
}

function followReleases(registration: ServiceWorkerRegistration, servedBy: ServiceWorker | null) {
  const order = (worker: ServiceWorker | null, what: Order) => worker?.postMessage(what);
  const { serviceWorker } = navigator;
  let ownWorker = servedBy;
  const isOutdated = () => ownWorker !== serviceWorker.controller;
  const updateIfAtRest = () => {
    // A first visit came from the network, and its own worker is the first to take over.
    ownWorker ??= serviceWorker.controller;
    if (!isAtRest()) return;
    if (isOutdated()) location.reload();
    else setTimeout(takeOverIfAtRest, SETTLE_MS);
  };
  // Chrome can put off a take-over that meets requests in flight, such as home's pictures.
  const takeOverIfAtRest = () => isAtRest() && order(registration.waiting, "take-over");
  const watchInstall = () =>
    registration.installing?.addEventListener("statechange", updateIfAtRest);

  registration.addEventListener("updatefound", watchInstall);
  serviceWorker.addEventListener("controllerchange", updateIfAtRest);
  addEventListener("hashchange", updateIfAtRest);
  sheetEvents.addEventListener("change", updateIfAtRest);
  // An installed app can stay open for weeks, so it looks again whenever it is brought back.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  watchInstall();
  updateIfAtRest();
  if (!isOutdated()) order(serviceWorker.controller, "tidy");
}

/** Whether a reload would cost nothing. With storage full, it would lose what memory holds. */
function isAtRest(): boolean {
  return currentAddress() === "" && !isSheetOpen() && !hasHad("unavailable");
}
