// Writes each game's presets to `pkg/presets/`, so that screens which load no wasm can name a mode.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import * as engine from "#full";

engine.initSync({ module: readFileSync("pkg/full/engine_bg.wasm") });
mkdirSync("pkg/presets", { recursive: true });

for (const [name, exported] of Object.entries(engine)) {
  const game = /^(\w+)Presets$/.exec(name)?.[1];
  if (!game) continue;
  const presets = JSON.stringify(Reflect.apply(exported, undefined, []));
  const type = `ReturnType<typeof import("#full").${name}>`;
  writeFileSync(`pkg/presets/${game}.ts`, `export const presets: ${type} = ${presets};\n`);
}
