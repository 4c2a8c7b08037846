// The site on a plain static host, deep under a sub-path, which a test can make unreliable.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import serveStatic from "serve-static";
import { emptyHttpCache, test as siteTest } from "./site";

export const SUB_PATH = "/assets/my%20games/";

/** Answers in place of the file whose contents it is given. */
export type Fault = (response: ServerResponse, contents: Buffer) => void;

/** As a host does that sets this header for a whole folder, errors included. */
const FOR_GOOD = { "Cache-Control": "public, max-age=31536000, immutable" };

export const faults = {
  missing: (response) => response.writeHead(404, FOR_GOOD).end(),
  "cut short": (response, contents) =>
    response
      .writeHead(200, { ...FOR_GOOD, "Content-Type": "text/javascript" })
      .end(contents.subarray(0, contents.length / 2)),
  "answered with a page": (response) =>
    response.writeHead(200, { ...FOR_GOOD, "Content-Type": "text/html" }).end("<p>Hello</p>"),
  dropped: (response, contents) =>
    response.writeHead(200).write(contents.subarray(0, 10), () => response.destroy()),
} satisfies Record<string, Fault>;

class Host {
  readonly asked: string[] = [];
  readonly #server = createServer((request, response) => this.#answer(request, response));
  readonly #spoilt = new Map<string, { fault: Fault; times: number }>();
  url = "";
  /** Takes each request, and never answers. */
  isHanging = false;
  /** Sent in place of each HTML file, given its text. */
  rewriteHtml = (html: string) => html;

  constructor(private readonly folder: string) {}

  async start(): Promise<void> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}${SUB_PATH}`;
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  async stop(page: Page): Promise<void> {
    this.close();
    await emptyHttpCache(page);
  }

  spoil(path: string, fault: Fault, times = Number.POSITIVE_INFINITY): void {
    this.#spoilt.set(`/${path}`, { fault, times });
  }

  mend(): void {
    this.#spoilt.clear();
    if (this.isHanging) this.#server.closeAllConnections();
    this.isHanging = false;
  }

  timesAskedFor(path: string): number {
    return this.asked.filter((asked) => asked === SUB_PATH + path).length;
  }

  #answer(request: IncomingMessage, response: ServerResponse): void {
    this.asked.push(request.url);
    request.url = request.url.replace(SUB_PATH, "/");
    if (this.isHanging) return;
    const spoilt = this.#spoilt.get(request.url);
    if (spoilt?.times > 0) {
      spoilt.times -= 1;
      spoilt.fault(response, readFileSync(join(this.folder, request.url)));
    } else if (request.url === "/index.html") {
      // As some hosts do.
      response.writeHead(308, { Location: "./" }).end();
    } else if (request.url.split("?")[0] === "/") {
      this.#sendHtml(response, 200, "index.html");
    } else {
      serveStatic(this.folder)(request, response, () => this.#sendHtml(response, 404, "404.html"));
    }
  }

  #sendHtml(response: ServerResponse, status: number, name: string): void {
    const path = join(this.folder, name);
    const html = existsSync(path) ? this.rewriteHtml(readFileSync(path, "utf8")) : "";
    response.writeHead(status, { "Content-Type": "text/html" }).end(html);
  }
}

export const test = siteTest.extend<{ host: Host }>({
  host: async ({ site }, use) => {
    const host = new Host(site.folder);
    await host.start();
    await use(host);
    host.close();
  },
  baseURL: ({ host }, use) => use(host.url),
});
