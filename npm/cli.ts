#!/usr/bin/env node
// The `fairsquare` command, which `cargo xtask serve` also runs.
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { networkUrls } from "./addresses.js";
import { greeting } from "./greeting.js";
import { startServer } from "./server.js";
import { writeSite } from "./write-site.js";

/** An unusual one, because the service worker would go on answering for any later user of it. */
const DEFAULT_PORT = 4244;

const USAGE = `usage: fairsquare [--host H] [--port P]
       fairsquare --out DIR [--site URL]
  --host H    the address to listen on (default: all, so that a phone can reach it)
  --port P    the port (default: ${DEFAULT_PORT}; 0 takes any free one)
  --out DIR   write the static site to this folder, and serve nothing
  --site URL  the address that it will have, for the previews of its links`;

function readFlags() {
  try {
    const { values } = parseArgs({
      options: {
        host: { type: "string" },
        port: { type: "string" },
        out: { type: "string" },
        site: { type: "string" },
        help: { type: "boolean", short: "h" },
      },
    });
    const { port = String(DEFAULT_PORT) } = values;
    if (!/^\d+$/.test(port) || Number(port) > 65535) {
      throw new Error(`--port takes a number from 0 to 65535, not "${port}"`);
    }
    if (values.out?.trim() === "") throw new Error("--out takes a folder");
    if (values.out === undefined && values.site !== undefined)
      throw new Error("--site needs --out");
    if (values.out !== undefined && (values.host ?? values.port) !== undefined) {
      throw new Error("--out starts no server, so it takes no --host or --port");
    }
    // Node would take an empty host to mean every interface.
    if (values.host?.trim() === "") throw new Error("--host takes an address, such as 127.0.0.1");
    return { ...values, port: Number(port) };
  } catch (error) {
    throw new Error(`${(error as Error).message}\n${USAGE}`);
  }
}

function whyNotListening(error: NodeJS.ErrnoException, host: string | undefined, port: number) {
  if (error.code === "EADDRINUSE")
    return `port ${port} is already in use; choose another with --port`;
  if (error.code === "EACCES")
    return `you may not listen on port ${port}; choose another with --port`;
  if (error.code === "EADDRNOTAVAIL" || error.syscall === "getaddrinfo") {
    return `"${host}" is not an address of this computer; leave out --host to use them all`;
  }
  return error.message;
}

async function main(): Promise<void> {
  const { host, port, out, site: publicAddress, help } = readFlags();
  if (help) {
    console.log(USAGE);
    return;
  }
  const site = fileURLToPath(new URL("../../dist", import.meta.url));
  if (out !== undefined) {
    writeSite(site, out, publicAddress);
    console.log(`Wrote the site to ${out}. Upload all of it to a host with HTTPS.`);
    return;
  }
  const { url, address } = await startServer({ site, host, port }).catch((error) => {
    throw new Error(whyNotListening(error, host, port));
  });
  const hasColour = process.stdout.isTTY && process.stdout.hasColors();
  console.log(greeting(url, networkUrls(address), hasColour));
}

main().catch((error: Error) => {
  console.error(`fairsquare: ${error.message}`);
  process.exitCode = 1;
});
