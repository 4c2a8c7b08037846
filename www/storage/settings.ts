// The player's choices, one key each.
import { boolean, type GenericSchema, maxValue, minValue, number, picklist, pipe } from "valibot";
import { Store } from "./store";

export interface Setting<Value> {
  get(): Value;
  set(value: Value): void;
}

/** A game names its own like `snake.pad`. The name is stored, so it never changes. */
export function setting<Value>(
  name: string,
  schema: GenericSchema<Value>,
  fallback: NoInfer<Value>,
): Setting<Value> {
  const store = new Store({ name: "setting", schema });
  return {
    get: () => store.get(name) ?? fallback,
    set: (value) => store.set(name, value),
  };
}

export const HOLD_MS = { min: 150, max: 800, step: 25 };

export const settings = {
  language: setting("language", picklist(["system", "en", "zh"]), "system"),
  theme: setting("theme", picklist(["system", "light", "dark"]), "system"),
  sound: setting("sound", boolean(), false),
  vibration: setting("vibration", boolean(), true),
  holdMs: setting("holdMs", pipe(number(), minValue(HOLD_MS.min), maxValue(HOLD_MS.max)), 350),
};
