// The files of the build that this service worker belongs to.
import { addressInPath } from "../../../npm/escaped-hash";

declare const self: ServiceWorkerGlobalScope & {
  /** Filled in by the build. A revision is the SHA-256 of the file, in base64. */
  __WB_MANIFEST: { url: string; revision: string }[];
};

export interface BuildFile {
  readonly url: string;
  readonly hash: string;
}

const { scope } = self.registration;

export const PAGE_URL = `${scope}index.html`;

export const files: readonly BuildFile[] = self.__WB_MANIFEST.map(({ url, revision }) => ({
  url: new URL(url, scope).href,
  hash: revision,
}));

export const buildHash = hashOf(new TextEncoder().encode(JSON.stringify(files)));

export function isPage(url: string): boolean {
  const [address] = url.split(/[?#]/);
  return address === scope || address === PAGE_URL;
}

/** Where a link was meant to lead, if its `#` arrived as `%23`. */
export function withHashRestored(url: string): string | undefined {
  const address = url.startsWith(scope) ? addressInPath(url.slice(scope.length)) : undefined;
  return address === undefined ? undefined : `${scope}#${address}`;
}

/** Such a name stands for the same contents in every build. */
export function hasHashedName(url: string): boolean {
  return url.startsWith(`${scope}assets/`);
}

/**
 * A copy of the response if it is exactly this file, and not an error page, a cut file or
 * another build's. A copy, because a response that was redirected may not answer a navigation.
 */
export async function verified(file: BuildFile, response: Response): Promise<Response | undefined> {
  const body = await response.arrayBuffer();
  const isIntact = response.ok && (await hashOf(body)) === file.hash;
  return isIntact ? new Response(body, response) : undefined;
}

async function hashOf(bytes: BufferSource): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", bytes);
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}
