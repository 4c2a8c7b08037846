// What the built site says to its host, and to the apps that preview its links.
import type { Plugin } from "vite";
import { CACHE_FOR_GOOD, CONTENT_POLICY, SITE_HEADERS } from "../../npm/policy.ts";
import { withSiteAddress } from "../../npm/site-address.ts";

/** Cloudflare Pages and Netlify read it, and do not serve it. */
export const HEADERS_FILE = "_headers";

/** Both hosts have other files checked at each use unless told otherwise, as we want. */
const HEADERS = [
  "/*",
  ...Object.entries(SITE_HEADERS).map(([name, value]) => `  ${name}: ${value}`),
  "/assets/*",
  `  Cache-Control: ${CACHE_FOR_GOOD}`,
];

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
      this.emitFile({ type: "asset", fileName: HEADERS_FILE, source: `${HEADERS.join("\n")}\n` });
    },
  };
}
