// The service worker. Scripts and wasm have a hash in their names, so a page can only ask for
// its own build's; an old build's cache is kept while a second tab might be playing from it.
import type { Order } from "../orders";
import { answer } from "./answers";
import { isPage } from "./build";
import { isWhole, otherCacheNames, repair } from "./copy";

declare const self: ServiceWorkerGlobalScope;

const { registration } = self;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(obey(event)));

self.addEventListener("fetch", (event) => {
  const response = answer(event.request);
  if (response) event.respondWith(response);
});

/** A first copy with gaps is better than none. A release replaces another only when whole. */
async function install(): Promise<void> {
  const isStored = await repair();
  if (!isStored && registration.active) throw new Error("the release could not be stored whole");
}

async function obey({ data, source, ports }: ExtendableMessageEvent): Promise<void> {
  const outcome = await carryOut(data, source instanceof Client ? source.id : undefined);
  ports[0]?.postMessage(outcome);
}

function carryOut(order: Order, senderId?: string): Promise<unknown> {
  switch (order) {
    case "take-over":
      return self.skipWaiting();
    case "repair":
      return repair();
    case "tidy":
      return deleteOtherBuilds(senderId);
  }
}

async function deleteOtherBuilds(senderId?: string): Promise<void> {
  // They may hold what this build lacks.
  if (!(await isWhole())) return;
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  // The sender may have left by now, so a single tab need not be the sender.
  const isAlone = tabs.every((tab) => tab.id === senderId || !isPage(tab.url));
  const others = await otherCacheNames();
  if (!isAlone || registration.installing || registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}
