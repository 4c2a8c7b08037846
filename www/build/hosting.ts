// What the built site says to its host, and to the apps that preview its links.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { CACHE_FOR_GOOD, CONTENT_POLICY, SITE_HEADERS } from "../../npm/policy.ts";
import { withSiteAddress } from "../../npm/site-address.ts";

/** Cloudflare Pages and Netlify read it, and do not serve it. */
const HEADERS_FILE = "_headers";
/** Without it, Cloudflare Pages answers every unknown path with the root page. */
const NOT_FOUND_PAGE = "404.html";
/** Files for the host, which are no part of the offline copy. */
export const HOST_FILES = [HEADERS_FILE, NOT_FOUND_PAGE];

/** Both hosts have other files checked at each use unless told otherwise, as we want. */
function headers(): string {
  const values = { ...SITE_HEADERS, "Content-Security-Policy": policyAllowingNotFoundPage() };
  const lines = [
    "/*",
    ...Object.entries(values).map(([name, value]) => `  ${name}: ${value}`),
    "/assets/*",
    `  Cache-Control: ${CACHE_FOR_GOOD}`,
  ];
  return `${lines.join("\n")}\n`;
}

/** That page is served at any path, where it could not find a script file, so its own is inline. */
function policyAllowingNotFoundPage(): string {
  const html = readFileSync(`www/public/${NOT_FOUND_PAGE}`, "utf8");
  const script = /<script>(.*)<\/script>/.exec(html)?.[1];
  if (!script) throw new Error(`${NOT_FOUND_PAGE} must have its script on one line`);
  const hash = createHash("sha256").update(script).digest("base64");
  return CONTENT_POLICY.replace("script-src", `script-src 'sha256-${hash}'`);
}

export function hosting(address: string | undefined): Plugin {
  return {
    name: "hosting",
    transformIndexHtml: {
      order: "pre",
      handler(source) {
        const html = source.replace(/<!--.*?-->/g, "").replace("%CONTENT_POLICY%", CONTENT_POLICY);
        return address ? withSiteAddress(html, address) : html;
      },
    },
    generateBundle() {
      this.emitFile({ type: "asset", fileName: HEADERS_FILE, source: headers() });
    },
  };
}
