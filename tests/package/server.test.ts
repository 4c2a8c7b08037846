import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { get, type IncomingMessage } from "node:http";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { networkUrls } from "../../npm/addresses";
import { greeting } from "../../npm/greeting";
import { type RunningServer, startServer } from "../../npm/server";
import { repository } from "./project";

const site = join(repository, "dist");

describe("the server", () => {
  let server: RunningServer;
  before(async () => {
    server = await startServer({ site, host: "127.0.0.1", port: 0 });
  });
  after(() => server.close());

  /** Unlike `fetch`, this sends the path as it is written. */
  async function ask(path: string, headers = {}): Promise<IncomingMessage> {
    const [response] = await once(get(server.url, { path, headers }), "response");
    return response.resume();
  }

  const asset = (ending: string) =>
    `/assets/${readdirSync(join(site, "assets")).find((name) => name.endsWith(ending))}`;

  test("gives each kind of file its type, and compresses all but PNG", async () => {
    const types = {
      "/": "text/html",
      "/manifest.webmanifest": "application/manifest+json",
      "/icon.svg": "image/svg+xml",
      "/icon-192.png": "image/png",
      "/sw.js": "text/javascript",
      [asset(".css")]: "text/css",
      [asset(".wasm")]: "application/wasm",
    };
    for (const [path, type] of Object.entries(types)) {
      const { headers } = await ask(path, { "Accept-Encoding": "gzip" });
      assert.equal(headers["content-type"].split(";")[0], type);
      assert.equal(headers["content-encoding"], type === "image/png" ? undefined : "gzip", path);
    }
    assert.equal((await ask("/")).headers["content-encoding"], undefined);
  });

  test("sends a link whose # was escaped back to the page", async () => {
    for (const [path, meant] of [
      ["/%23slide?board=1,2/0,3", "/#slide?board=1,2/0,3"],
      ["/index.html%2523daily/2027-03-01/mines", "/#daily/2027-03-01/mines"],
    ]) {
      const { statusCode, headers } = await ask(path);
      assert.equal(statusCode, 302);
      const site = "https://example.org/games";
      assert.equal(new URL(headers.location, site + path).href, site + meant);
    }
  });

  test("sends Brotli where it is accepted, and otherwise what the client prefers", async () => {
    const encodings = {
      "gzip;q=0": undefined,
      "br;q=0, gzip; q=0.000": undefined,
      "*, br;q=0, gzip;q=0": undefined,
      "gzip;q=0.2, identity;q=0.8": undefined,
      "not-gzip": undefined,
      "gzip;q=0.8, identity;q=0.2": "gzip",
      "br;q=0, gzip;q=0.001": "gzip",
      "gzip, deflate, br, zstd": "br",
      GZIP: "gzip",
      "*": "br",
    };
    for (const [accepted, encoding] of Object.entries(encodings)) {
      const { statusCode, headers } = await ask("/", { "Accept-Encoding": accepted });
      assert.deepEqual([statusCode, headers["content-encoding"]], [200, encoding], accepted);
    }
  });

  test("lets hashed files be cached for good, and has the rest checked each time", async () => {
    assert.match((await ask(asset(".wasm"))).headers["cache-control"], /immutable/);
    assert.equal((await ask("/assets/gone.js")).headers["cache-control"], "no-store");
    for (const path of ["/", "/sw.js"]) {
      const { headers } = await ask(path);
      assert.equal(headers["cache-control"], "no-cache");
      assert.equal((await ask(path, { "If-None-Match": headers.etag })).statusCode, 304);
    }
  });

  test("serves the site and nothing else", async () => {
    const statuses = {
      "/package.json": 404,
      "/assets/": 404,
      "/../package.json": 403,
      "/%2e%2e/package.json": 403,
      "/%": 400,
      "/index.html%00": 400,
      "/?from=a-friend": 200,
    };
    for (const [path, status] of Object.entries(statuses)) {
      assert.equal((await ask(path)).statusCode, status, path);
    }
    assert.equal((await fetch(server.url, { method: "POST" })).status, 405);
  });

  test("says how to build a site that is missing", async () => {
    const options = { site: join(site, "assets"), host: "127.0.0.1", port: 0 };
    await assert.rejects(startServer(options), /cargo xtask dist/);
  });
});

describe("the address for a phone", () => {
  const entry = (address: string, internal = false) => [{ address, family: "IPv4", internal }];
  const interfaces = {
    lo: entry("127.0.0.1", true),
    docker0: entry("172.17.0.1"),
    eth0: entry("169.254.3.4"),
    wlan0: entry("192.168.1.20"),
  };
  const listeningOn = (address: string) => networkUrls({ address, port: 4244 }, interfaces);

  test("is that of the real network before a container's", () => {
    assert.deepEqual(listeningOn("::"), ["http://192.168.1.20:4244/", "http://172.17.0.1:4244/"]);
  });

  test("follows --host", () => {
    assert.deepEqual(listeningOn("192.168.1.20"), ["http://192.168.1.20:4244/"]);
    assert.deepEqual(listeningOn("127.0.0.1"), []);
  });

  test("is printed with a QR code, or said to be missing", () => {
    const local = "http://localhost:4244/";
    assert.match(greeting(local, listeningOn("::"), false), /localhost.+192\.168\.1\.20.+█▀▀▀█/s);
    assert.match(greeting(local, [], false), /A phone cannot reach it/);
  });
});
