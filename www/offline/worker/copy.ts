// The offline copy. Each build has a cache of its own, which holds only files that were verified.
import { type BuildFile, buildHash, files, verified } from "./build";
import { download } from "./download";

declare const self: ServiceWorkerGlobalScope;

/** Copies of the site under other paths share the origin's caches. */
const CACHE_PREFIX = `fairsquare ${self.registration.scope} `;
const ownCacheName = buildHash.then((hash) => CACHE_PREFIX + hash);

let repairing: Promise<boolean> | undefined;

/** Stores each file that is missing or damaged, and resolves to whether the copy is whole. */
export function repair(): Promise<boolean> {
  // A file that fails does not cost the others, so the next repair has less to do.
  repairing ??= Promise.allSettled(files.map(store))
    .then(isWhole)
    .finally(() => {
      repairing = undefined;
    });
  return repairing;
}

/** It only counts the files, since every start waits for it. */
export async function isWhole(): Promise<boolean> {
  try {
    const cache = await caches.open(await ownCacheName);
    return (await cache.keys()).length === files.length;
  } catch {
    return false;
  }
}

export async function fromOwnCache(url: string): Promise<Response | undefined> {
  return fromCache(url, await ownCacheName);
}

/** Without a name, from any cache. One that cannot be read has nothing. */
export function fromCache(url: string, cacheName?: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/** Most files are the same from one release to the next. */
export async function fromOtherBuilds(file: BuildFile): Promise<Response | undefined> {
  for (const name of await otherCacheNames().catch(() => [])) {
    const intact = await intactIn(name, file);
    if (intact) return intact;
  }
  return undefined;
}

export async function otherCacheNames(): Promise<string[]> {
  const [names, ownName] = await Promise.all([caches.keys(), ownCacheName]);
  return names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== ownName);
}

async function store(file: BuildFile): Promise<void> {
  const name = await ownCacheName;
  if (await intactIn(name, file)) return;
  const cache = await caches.open(name);
  // A damaged file must not be served, or counted, if the download fails.
  await cache.delete(file.url, { ignoreVary: true });
  await cache.put(file.url, (await fromOtherBuilds(file)) ?? (await download(file)));
}

async function intactIn(cacheName: string, file: BuildFile): Promise<Response | undefined> {
  const stored = await fromCache(file.url, cacheName);
  return stored && verified(file, stored).catch(() => undefined);
}
