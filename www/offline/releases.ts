// Moves to a new release, but only when a reload would cost nothing.
import { currentAddress } from "../links/navigation";
import { hasTrouble } from "../storage/trouble";
import { isSheetOpen, sheetEvents } from "../ui/open-sheets";
import { order } from "./orders";

/** How long the page must have asked for no file before it orders a take-over. */
const QUIET_MS = 1000;

export function followReleases(
  registration: ServiceWorkerRegistration,
  servedBy: ServiceWorker | null,
): void {
  const { serviceWorker } = navigator;
  let ownWorker = servedBy;
  const isOutdated = () => ownWorker !== serviceWorker.controller;
  const updateIfAtRest = () => {
    // A first visit came from the network, and its own worker is the first to take over.
    ownWorker ??= serviceWorker.controller;
    if (!isAtRest()) return;
    if (isOutdated()) location.reload();
    else if (registration.waiting) takeOverWhenQuiet(registration);
  };
  const watchInstall = () =>
    registration.installing?.addEventListener("statechange", updateIfAtRest);

  registration.addEventListener("updatefound", watchInstall);
  serviceWorker.addEventListener("controllerchange", updateIfAtRest);
  addEventListener("hashchange", updateIfAtRest);
  sheetEvents.addEventListener("change", updateIfAtRest);
  watchInstall();
  updateIfAtRest();
  if (!isOutdated()) order(serviceWorker.controller, "tidy");
}

/**
 * Chrome stops the old worker to replace it. A request that comes just then, such as for home's
 * pictures, starts it again, and the take-over then waits until it has idled for 30 seconds.
 */
function takeOverWhenQuiet(registration: ServiceWorkerRegistration): void {
  let timer: number | undefined;
  const waitAfresh = () => {
    clearTimeout(timer);
    timer = setTimeout(takeOver, QUIET_MS);
  };
  const takeOver = () => {
    requests.disconnect();
    if (isAtRest()) order(registration.waiting, "take-over");
  };
  const requests = new PerformanceObserver(waitAfresh);
  requests.observe({ type: "resource" });
  waitAfresh();
}

/** With storage full, a reload would lose what memory holds. */
function isAtRest(): boolean {
  return currentAddress() === "" && !isSheetOpen() && !hasTrouble("unsaved");
}
