// Copies the built site to a folder, for a static host.
import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withSiteAddress } from "./site-address.js";

/** It removes nothing, and overwrites only an earlier copy of the site. */
export function writeSite(site: string, folder: string, address: string | undefined): void {
  const page = readFileSync(join(site, "index.html"), "utf8");
  const newPage = address === undefined ? page : withSiteAddress(page, address);
  checkRoomIn(folder, readdirSync(site));
  cpSync(site, folder, { recursive: true });
  writeFileSync(join(folder, "index.html"), newPage);
}

function checkRoomIn(folder: string, names: readonly string[]): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is a file, not a folder`);
  const page = join(folder, "index.html");
  if (existsSync(page) && readFileSync(page, "utf8").includes("<title>Fairsquare</title>")) return;
  const taken = names.find((name) => existsSync(join(folder, name)));
  if (taken) throw new Error(`${folder} has another site's ${taken}; choose an empty folder`);
}
