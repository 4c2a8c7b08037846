// Where the answer to each of the page's requests comes from.
import { type BuildFile, files, hasHashedName, isPage, PAGE_URL, withHashRestored } from "./build";
import { fromCache, fromOtherBuilds, fromOwnCache, isWhole } from "./copy";

/** `undefined` leaves the request to the browser. */
export function answer(request: Request): Promise<Response> | undefined {
  if (request.method !== "GET") return undefined;
  // A script that fetches the page wants to know which build the server has.
  if (isPage(request.url)) return request.mode === "navigate" ? page(request) : undefined;
  const meant = request.mode === "navigate" && withHashRestored(request.url);
  if (meant) return Promise.resolve(Response.redirect(meant));
  const file = files.find(({ url }) => url === request.url);
  if (file) return ownFile(file, request);
  return hasHashedName(request.url) ? otherBuildsFile(request) : undefined;
}

/** With gaps in the copy the server goes first: a deploy may have removed what is missing. */
async function page(request: Request): Promise<Response> {
  const stored = await fromOwnCache(PAGE_URL);
  if (stored && (await isWhole())) return stored;
  const served = await fetch(request).catch(() => undefined);
  if (served && served.status < 400) return served;
  return stored ?? (await fromCache(PAGE_URL)) ?? served ?? Response.error();
}

async function ownFile(file: BuildFile, request: Request): Promise<Response> {
  return (await fromOwnCache(file.url)) ?? (await fromOtherBuilds(file)) ?? fetchAfresh(request);
}

/** For a second tab that is still playing from its own build. */
async function otherBuildsFile(request: Request): Promise<Response> {
  return (await fromCache(request.url)) ?? fetchAfresh(request);
}

/** The HTTP cache may hold the very 404 or cut file that kept this one out of the copy. */
function fetchAfresh(request: Request): Promise<Response> {
  return fetch(request, { cache: "reload" });
}
