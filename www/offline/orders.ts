/**
 * What a page tells a service worker:
 * - `take-over`: a waiting worker replaces the active one. Tabs of every release send this word.
 * - `repair`: check the copy and fill its gaps. Its outcome is whether the copy is whole.
 * - `tidy`: delete the other builds, unless a tab may need them.
 */
export type Order = "take-over" | "repair" | "tidy";

/** A port that is sent along hears the outcome, once the order has been carried out. */
export function order(worker: ServiceWorker | null, what: Order, ...ports: MessagePort[]): void {
  worker?.postMessage(what, ports);
}
