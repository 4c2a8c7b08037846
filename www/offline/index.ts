// Keeps the game on the device. Every visit runs this, so the status is in modules of its own.
import { pause } from "../ui/later";
import { order } from "./orders";
import { newestWorker, register } from "./registration";

/** Safari has no `requestIdleCallback`, so a short wait stands for an idle page. */
const SETTLE_MS = 1000;
/** Before each further try at downloading the service worker itself. */
const RETRY_PAUSES_MS = [2000, 8000];

/** Call it once the first screen is drawn. The game needs no service worker, so it never fails. */
export async function keepOffline(): Promise<void> {
  // Plain http has none.
  if (!navigator.serviceWorker) return;
  const servedBy = navigator.serviceWorker.controller;
  await pause(SETTLE_MS);
  navigator.serviceWorker.ready.then(async (registration) => {
    (await import("./releases")).followReleases(registration, servedBy);
  });
  addEventListener("online", lookAgain);
  // An installed app can stay open for weeks, so being brought back counts as a visit.
  document.addEventListener("visibilitychange", () => document.hidden || lookAgain());

  if (await keepCopy()) return;
  for (const pauseMs of RETRY_PAUSES_MS) {
    await pause(pauseMs);
    if (await keepCopy()) return;
  }
}

/** Has the copy made, or repaired. Resolves to `undefined` if no service worker can be had. */
async function keepCopy(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await register().catch(() => undefined);
  if (registration) order(newestWorker(registration), "repair");
  return registration;
}

async function lookAgain(): Promise<void> {
  const registration = await keepCopy();
  // This fails without a connection, and the copy stays as it is.
  await registration?.update().catch(() => {});
}
