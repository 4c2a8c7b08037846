// Writes the licence notices of every crate and npm package that the site or the package uses.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";

interface Dependency {
  readonly name: string;
  readonly version: string;
  readonly license: string;
  readonly folder: string;
}

const NOTICE_FILE = /^(licen[cs]e|copying|copyright|notice|unlicense)/i;
const IMPORTED_PACKAGE = /(?:from |import\(?\s*)"((?:@[\w.-]+\/)?\w[\w.-]*)[/"]/g;
const HEADING = "Fairsquare is built with the Rust standard library and with these libraries.";

export function licences(): Plugin {
  return {
    name: "licences",
    generateBundle() {
      // The byte order mark names the encoding on hosts that do not.
      const source = `\ufeff${noticesOf([...crates(), ...npmPackages()])}`;
      this.emitFile({ type: "asset", fileName: "licences.txt", source });
    },
  };
}

/** Many libraries share a text, which is then written once, under all their names. */
function noticesOf(dependencies: readonly Dependency[]): string {
  const notices = new Map<string, { text: string; names: Set<string> }>();
  for (const { name, version, license, folder } of dependencies) {
    const files = readdirSync(folder, { withFileTypes: true });
    const texts = files
      .filter((file) => file.isFile() && NOTICE_FILE.test(file.name))
      .map((file) => readFileSync(join(folder, file.name), "utf8").trim());
    for (const text of texts.length > 0 ? texts : ["It is published with no licence text."]) {
      const words = text.replace(/\s+/g, " ");
      const notice = notices.get(words) ?? { text, names: new Set() };
      notice.names.add(`${name} ${version} (${license})`);
      notices.set(words, notice);
    }
  }
  const sections = [...notices.values()].map(({ text, names }) => [...names, "", text].join("\n"));
  return `${[HEADING, ...sections].join(`\n\n${"=".repeat(40)}\n`)}\n`;
}

/** The crates that are linked into any of the wasm. */
function crates(): Dependency[] {
  const cargo = (command: string) =>
    execFileSync(process.env.CARGO ?? "cargo", [...command.split(" "), "--locked", "--quiet"], {
      encoding: "utf8",
      maxBuffer: 2 ** 26,
    });
  const target = "wasm32-unknown-unknown";
  const ours = "--package fairsquare --package fairsquare-files --all-features";
  const tree = cargo(`tree ${ours} --target ${target} --edges normal,no-proc-macro --prefix none`);
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const metadata = cargo(`metadata --format-version 1 --all-features --filter-platform ${target}`);
  const packages: (Dependency & { source: string | null; manifest_path: string })[] =
    JSON.parse(metadata).packages;
  return packages
    .filter(({ name, version, source }) => source !== null && linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/** The packages that our shipped code imports, and all that they depend on. */
function npmPackages(): Dependency[] {
  const sources = ["www", "npm"]
    .flatMap((top) =>
      readdirSync(top, { recursive: true, encoding: "utf8" }).map((path) => join(top, path)),
    )
    .filter((path) => /\.tsx?$/.test(path) && dirname(path) !== join("www", "build"));
  const imports = sources.flatMap((path) => [
    ...readFileSync(path, "utf8").matchAll(IMPORTED_PACKAGE),
  ]);
  const folders = new Set(imports.map(([, name = ""]) => join("node_modules", name)).sort());
  const found: Dependency[] = [];
  // The loop also visits what it adds.
  for (const folder of folders) {
    const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    found.push({ ...manifest, folder });
    for (const name of Object.keys(manifest.dependencies ?? {})) {
      folders.add(installedFrom(folder, name));
    }
  }
  return found;
}

/** The copy of a package that Node would find from a folder. */
function installedFrom(folder: string, name: string): string {
  const nearest = join(folder, "node_modules", name);
  return existsSync(nearest) || folder === "." ? nearest : installedFrom(dirname(folder), name);
}
