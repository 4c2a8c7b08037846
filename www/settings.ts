// The player's choices: the few things that are read at once, one key each in `localStorage`.
import { signal } from "@preact/signals";
import {
  boolean,
  type GenericSchema,
  is,
  maxValue,
  minValue,
  number,
  picklist,
  pipe,
} from "valibot";
import { languages } from "./language";

const PREFIX = "fairsquare.setting.";
const VERSION = 1;

export interface Setting<Value> {
  get(): Value;
  set(value: Value): void;
}

/** Sends `refused` when a choice could not be stored. */
export const settingEvents = new EventTarget();

/** Every read of a choice reads this too, and so follows the next choice that is made. */
const choicesMade = signal(0);

/** Choices that could not be stored hold for this visit. */
const unsaved = new Map<string, unknown>();

/** A game names its own like `snake.pad`. The name is stored, so it never changes. */
export function setting<Value>(
  name: string,
  schema: GenericSchema<Value>,
  fallback: NoInfer<Value>,
): Setting<Value> {
  return {
    get() {
      choicesMade.value;
      const value = unsaved.get(name) ?? read(name);
      return is(schema, value) ? value : fallback;
    },
    set(value) {
      unsaved.set(name, value);
      if (write(name, value)) unsaved.delete(name);
      choicesMade.value = choicesMade.peek() + 1;
    },
  };
}

function read(name: string): unknown {
  const entry = entryOf(name);
  return entry?.version === VERSION ? entry.value : undefined;
}

function entryOf(name: string): { version?: number; value?: unknown } | undefined {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "{}");
  } catch {
    return undefined;
  }
}

/** An entry from a newer release is left as it is. */
function write(name: string, value: unknown): boolean {
  if ((entryOf(name)?.version ?? VERSION) > VERSION) return false;
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify({ version: VERSION, value }));
    return true;
  } catch {
    settingEvents.dispatchEvent(new Event("refused"));
    return false;
  }
}

export const TEXT_SIZES = [1, 1.2, 1.4] as const;
export const HOLD_MS = { min: 150, max: 800, step: 25 };

export const settings = {
  language: setting("language", picklist(["system", ...languages]), "system"),
  theme: setting("theme", picklist(["system", "light", "dark"]), "system"),
  sound: setting("sound", boolean(), false),
  vibration: setting("vibration", boolean(), true),
  leftHanded: setting("leftHanded", boolean(), false),
  /** No clock, par or stars is shown, and a new player starts on gentle boards. */
  isRelaxed: setting("relaxed", boolean(), false),
  /** What labels and the numbers on tiles are multiplied by. */
  textSize: setting("textSize", picklist(TEXT_SIZES), 1),
  asksBeforeHelp: setting("asksBeforeHelp", boolean(), true),
  /** A result opens with its details on show. */
  showsDetails: setting("showsDetails", boolean(), false),
  /** Sound is offered once, after a first win. */
  wasSoundOffered: setting("wasSoundOffered", boolean(), false),
  holdMs: setting("holdMs", pipe(number(), minValue(HOLD_MS.min), maxValue(HOLD_MS.max)), 350),
};
