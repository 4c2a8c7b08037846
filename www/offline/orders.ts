/**
 * What a page tells a service worker:
 * - `take-over`: a waiting worker replaces the active one. Tabs of every release send this word.
 * - `repair`: check the copy and fill its gaps. A port sent along hears whether it is whole.
 * - `tidy`: delete the other builds, unless a tab may need them.
 */
export type Order = "take-over" | "repair" | "tidy";

export function order(worker: ServiceWorker | null, what: Order, ...ports: MessagePort[]): void {
  worker?.postMessage(what, ports);
}
