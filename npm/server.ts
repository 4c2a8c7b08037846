// Serves one folder, the built site, and nothing else.
import { once } from "node:events";
import { existsSync } from "node:fs";
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type ServerResponse,
  STATUS_CODES,
} from "node:http";
import type { AddressInfo } from "node:net";
import { join, resolve, sep } from "node:path";
import compression from "@polka/compression";
import Negotiator from "negotiator";
import serveStatic from "serve-static";
import { localUrl } from "./addresses.js";
import { addressInPath } from "./escaped-hash.js";
import { CACHE_FOR_GOOD, SITE_HEADERS } from "./policy.js";

export interface ServerOptions {
  /** The folder that `cargo xtask dist` wrote. */
  readonly site: string;
  /** Without one, the server listens on every interface. */
  readonly host: string | undefined;
  /** 0 takes any free port. */
  readonly port: number;
}

export interface RunningServer {
  readonly address: AddressInfo;
  /** The site's address on this computer. */
  readonly url: string;
  close(): Promise<void>;
}

export async function startServer({ site, host, port }: ServerOptions): Promise<RunningServer> {
  if (!existsSync(join(site, "index.html"))) {
    throw new Error(`there is no site in ${site}; build it with \`cargo xtask dist\``);
  }
  const server = createServer(siteHandler(resolve(site)));
  await once(server.listen({ host, port }), "listening");
  const address = server.address() as AddressInfo;
  const close = async () => {
    const closed = once(server.close(), "close");
    server.closeAllConnections();
    await closed;
  };
  return { address, url: localUrl(address), close };
}

function siteHandler(site: string): RequestListener {
  const compress = compression({
    brotli: true,
    level: 9,
    threshold: 256,
    mimes: /text|json|xml|wasm/,
  });
  const hashedFolder = join(site, "assets", sep);
  const sendFile = serveStatic(site, {
    acceptRanges: false,
    fallthrough: false,
    redirect: false,
    setHeaders: (response, path) =>
      response.setHeader(
        "Cache-Control",
        path.startsWith(hashedFolder) ? CACHE_FOR_GOOD : "no-cache",
      ),
  });
  return (request, response) => {
    for (const [name, value] of Object.entries(SITE_HEADERS)) response.setHeader(name, value);
    response.setHeader("Vary", "Accept-Encoding");
    if (redirectEscapedHash(request.url ?? "/", response)) return;
    // The compressor looks only for an encoding's name, even a refused one, so it is shown just one.
    request.headers["accept-encoding"] = encodingFor(request);
    compress(request, response, () =>
      sendFile(request, response, (error) => refuse(response, error?.statusCode ?? 404)),
    );
  };
}

/** Brotli is the smallest, so it goes first although browsers list it after gzip. */
function encodingFor(request: IncomingMessage): string | undefined {
  const accepted = new Negotiator(request).encodings(["br", "gzip", "identity"]);
  return accepted.includes("br") ? "br" : accepted[0];
}

function redirectEscapedHash(url: string, response: ServerResponse): boolean {
  const address = addressInPath(url.slice(1));
  if (address === undefined) return false;
  // Relative, since a proxy may serve the site under a path of its own.
  const [path = ""] = address.split("?");
  const folder = "../".repeat(path.split("/").length - 1) || "./";
  response.writeHead(302, { Location: `${folder}#${address}`, "Cache-Control": "no-store" });
  response.end();
  return true;
}

function refuse(response: ServerResponse, status: number): void {
  if (response.headersSent) {
    response.destroy();
    return;
  }
  response.removeHeader("Content-Length");
  response.writeHead(status, { "Content-Type": "text/plain", "Cache-Control": "no-store" });
  response.end(`${status} ${STATUS_CODES[status]}\n`);
}
