// Whether the game would open with no connection. The service worker is asked each time,
// since the browser may delete its copy without a word.
import { order } from "./orders";
import { newestWorker, register } from "./registration";

export type OfflineStatus = "ready" | "preparing" | "unsupported" | "failed";

/** Chrome ends a service worker that takes longer over one task, and then no answer comes. */
const PATIENCE_MS = 300_000;
const REFUSALS = ["NotSupportedError", "SecurityError"];

const listeners = new Set<(status: OfflineStatus) => void>();
let isChecking = false;

/** Tells the status now and at each change, until the signal aborts. */
export function watchOfflineStatus(
  listener: (status: OfflineStatus) => void,
  signal: AbortSignal,
): void {
  if (signal.aborted) return;
  listeners.add(listener);
  signal.addEventListener("abort", () => listeners.delete(listener));
  addEventListener("online", retryOfflineCopy, { signal });
  navigator.serviceWorker?.addEventListener("controllerchange", retryOfflineCopy, { signal });
  if (isChecking) listener("preparing");
  else retryOfflineCopy();
}

/** Checks the copy and downloads what it lacks. The watchers hear how that goes. */
export async function retryOfflineCopy(): Promise<void> {
  if (isChecking) return;
  isChecking = true;
  tell("preparing");
  const outcome = await Promise.race([completeCopy().catch(statusAfter), giveUp()]);
  isChecking = false;
  tell(outcome);
}

function tell(status: OfflineStatus): void {
  for (const listener of listeners) listener(status);
}

async function completeCopy(): Promise<OfflineStatus> {
  if (!navigator.serviceWorker) return "unsupported";
  const registration = await register();
  if (!registration.active) await untilInstalled(registration);
  if (await repair(newestWorker(registration))) return "ready";

  // What is missing may have left the server with its release, and then only the next will do.
  await registration.update();
  await untilInstalled(registration);
  return (await repair(registration.waiting)) ? "ready" : "failed";
}

/** A browser refuses a worker where site data is blocked, or the certificate is not trusted. */
function statusAfter(error: unknown): OfflineStatus {
  const isRefused = error instanceof DOMException && REFUSALS.includes(error.name);
  return isRefused ? "unsupported" : "failed";
}

function giveUp(): Promise<OfflineStatus> {
  return new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, "failed"));
}

/** Also resolves if the install fails. */
async function untilInstalled({ installing }: ServiceWorkerRegistration): Promise<void> {
  if (!installing) return;
  await new Promise((resolve) => installing.addEventListener("statechange", resolve));
}

/** Resolves to whether this worker's copy is now whole. */
async function repair(worker: ServiceWorker | null): Promise<boolean> {
  if (!worker) return false;
  const { port1: answers, port2: replyPort } = new MessageChannel();
  order(worker, "repair", replyPort);
  return new Promise((resolve) => {
    answers.onmessage = ({ data }) => resolve(data === true);
  });
}
