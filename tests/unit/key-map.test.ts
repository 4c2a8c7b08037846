import assert from "node:assert/strict";
import { test } from "node:test";
import { commandFor } from "../../www/input/key-map";

// biome-ignore format: one line a key
const presses = [
  ["QWERTY", "w", "KeyW", "", "up"],
  ["QWERTY", "A", "KeyA", "shift", "left"],
  ["QWERTY", "z", "KeyZ", "ctrl", "z"],
  ["QWERTY", "Z", "KeyZ", "meta shift", "y"],
  ["QWERTY", "r", "KeyR", "ctrl", undefined],
  ["Russian", "ц", "KeyW", "", "up"],
  ["Russian", "я", "KeyZ", "ctrl", "z"],
  ["Russian", "р", "KeyH", "", "h"],
  ["Russian", "?", "Digit7", "shift", "?"],
  ["Greek", "δ", "KeyD", "", "right"],
  ["Greek", "ν", "KeyN", "", "n"],
  ["An input method", "Process", "KeyS", "", "down"],
  ["An input method", "Process", "KeyM", "", "m"],
  ["An input method", "Process", "Space", "", " "],
  ["An input method", "Process", "Slash", "shift", "?"],
  ["An input method", "Process", "ArrowLeft", "", "left"],
  ["An input method", "？", "Slash", "shift", "?"],
  ["AZERTY", "z", "KeyW", "", "up"],
  ["AZERTY", "q", "KeyA", "", "left"],
  ["AZERTY", "a", "KeyQ", "", "a"],
  ["AZERTY", "z", "KeyW", "ctrl", "z"],
  ["AZERTY", "w", "KeyZ", "ctrl", undefined],
  ["AZERTY", "Z", "KeyW", "shift", "z"],
  ["AZERTY", "m", "Semicolon", "", "m"],
  ["QWERTZ", "z", "KeyY", "ctrl", "z"],
  ["Dvorak", "b", "KeyN", "", "b"],
  ["A keyboard on the screen", "d", "", "", "right"],
] as const;

for (const [layout, key, code, held, meaning] of presses) {
  test(`${layout}: ${held} "${key}" at ${code} means "${meaning}"`, () => {
    const command = commandFor({
      key,
      code,
      shiftKey: held.includes("shift"),
      ctrlKey: held.includes("ctrl"),
      metaKey: held.includes("meta"),
    });
    assert.equal(command?.kind === "shortcut" ? command.key : command?.direction, meaning);
  });
}
