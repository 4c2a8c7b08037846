// The service worker. It takes over as soon as its build is stored whole. That disturbs no tab:
// each goes on with its own build's files, which are kept, until it reloads at the home screen.
import { PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { addressInPath } from "../../../npm/escaped-hash";
import type { WorkerMessage } from "../messages";
import { deleteOtherBuilds, isPage, pageRevision, precache, storeBuild } from "./precache";

declare const self: ServiceWorkerGlobalScope;

const SECOND_TRY_MS = 1000;

const { registration } = self;
const { scope } = registration;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(answer(event)));

// A script that fetches the page wants to know which build the server has.
registerRoute(
  ({ request }) => request.mode !== "navigate" && isPage(request.url),
  ({ request }) => fetch(request),
);
// A link whose `#` arrived as `%23`.
registerRoute(
  ({ url }) => addressIn(url) !== undefined,
  async ({ url }) => Response.redirect(`${scope}#${addressIn(url)}`),
);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));
// A file of another build, which a tab is still playing from.
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}assets/`),
  async ({ request }) =>
    (await caches.match(request, { ignoreSearch: true, ignoreVary: true })) ?? fetch(request),
);

function addressIn({ href }: URL): string | undefined {
  return href.startsWith(scope) ? addressInPath(href.slice(scope.length)) : undefined;
}

async function install(): Promise<void> {
  await storeBuild();
  self.skipWaiting();
  // Chrome stops the old worker to replace it. A request or message that comes just then starts it
  // again, and the take-over would wait until it has idled for 30 seconds.
  setTimeout(() => self.skipWaiting(), SECOND_TRY_MS);
}

async function answer(event: ExtendableMessageEvent): Promise<void> {
  const message: WorkerMessage = event.data;
  if (message === "repair") {
    const [outcome] = await Promise.allSettled([storeBuild()]);
    event.ports[0]?.postMessage(outcome.status === "fulfilled");
  } else if (message.tidyFor === pageRevision) {
    if (await isOnlyBuildInUse(event.source)) await deleteOtherBuilds(event);
    event.ports[0]?.postMessage(true);
  }
}

async function isOnlyBuildInUse(sender: unknown): Promise<boolean> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  // The sender may have left by now, so a single tab need not be the sender.
  const senderId = sender instanceof Client ? sender.id : undefined;
  const isAlone = tabs.every((tab) => tab.id === senderId || !isPage(tab.url));
  return isAlone && !registration.installing && !registration.waiting;
}
