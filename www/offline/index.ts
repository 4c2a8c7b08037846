// Keeps the game on the device, and up to date.
import { pause } from "../ui/later";
import { canWorkOffline, checkCopy } from "./status";
import { lookForUpdate, reloadAfterUpdates } from "./updates";

/** Safari has no `requestIdleCallback`, so a short wait stands for an idle page. */
const SETTLE_MS = 1000;
/** A browser ends an install that takes minutes. The next goes on from the files that it stored. */
const RETRY_PAUSES_MS = [2000, 8000, 30_000, 120_000];

/** Call it once the first screen is drawn. The game needs no service worker, so it never fails. */
export async function keepOffline(): Promise<void> {
  if (!canWorkOffline) return;
  await pause(SETTLE_MS);
  reloadAfterUpdates();
  addEventListener("online", refresh);
  // An installed app can stay open for weeks, so being brought back counts as a visit.
  document.addEventListener("visibilitychange", () => document.hidden || refresh());

  for (const pauseMs of [0, ...RETRY_PAUSES_MS]) {
    await pause(pauseMs);
    if (await refresh()) return;
  }
}

/** Completes the copy, and then looks for a release. Resolves to whether the copy is whole. */
async function refresh(): Promise<boolean> {
  const isWhole = (await checkCopy()) === "ready";
  // This fails without a connection, and the copy stays as it is.
  if (isWhole) lookForUpdate().catch(() => {});
  return isWhole;
}
