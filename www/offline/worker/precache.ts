// The offline copy of this service worker's build, kept by Workbox.
import { PrecacheController, type PrecacheEntry } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;
/** The build's files, filled in by `www/build/service-worker.ts`. */
declare const PRECACHE_ENTRIES: PrecacheEntry[];
declare const PAGE_REVISION: string;

export const pageRevision = PAGE_REVISION;

const { scope } = self.registration;
/** Workbox fills its cache only for an install event, and a deleted cache brings no real one. */
const INSTALL = Object.assign(new Event("install"), { waitUntil() {} });

export const precache = new PrecacheController({ plugins: [{ cacheWillUpdate: refuseWrongFile }] });
precache.addToCacheList(PRECACHE_ENTRIES);
precache.strategy.matchOptions = { ignoreVary: true };

export function isPage(url: string): boolean {
  const [address] = url.split(/[?#]/);
  return address === scope || address === `${scope}index.html`;
}

/** Downloads the files that the copy lacks, one at a time. Rejects at the first that fails twice. */
export async function storeBuild(): Promise<void> {
  const keys = await (await caches.open(precache.strategy.cacheName)).keys();
  const stored = new Set(keys.map(({ url }) => url));
  for (const [url, cacheKey] of precache.getURLsToCacheKeys()) {
    if (stored.has(cacheKey)) continue;
    const integrity = precache.getIntegrityForCacheKey(cacheKey);
    const store = (cache: RequestCache) => {
      const request = new Request(url, { cache, integrity, priority: "low" });
      return Promise.all(precache.strategy.handleAll({ request, event: INSTALL }));
    };
    // The HTTP cache has what the page downloaded, but can also hold a 404 or a cut file.
    await store("default").catch(() => store("reload"));
  }
}

/** Hosts rewrite HTML, so it has no `integrity`. The page is known by the revision that ends it. */
async function refuseWrongFile({ request, response }: { request: Request; response: Response }) {
  const isWrong = isPage(request.url) && !(await response.clone().text()).includes(pageRevision);
  return response.ok && !isWrong ? response : null;
}

/** Deletes the files of every other build. */
export async function deleteOtherBuilds(event: ExtendableEvent): Promise<void> {
  await precache.activate(event);
  for (const name of await caches.keys()) {
    // Earlier releases kept a cache for each build.
    if (name.startsWith(`fairsquare ${scope} `)) await caches.delete(name);
  }
}
