// Tips speak of what the player has: a finger, or a mouse and keys.

const hasMouse = globalThis.matchMedia?.("(hover: hover) and (pointer: fine)").matches;

export function byDevice<Words>(forTouch: Words, forMouse: Words): Words {
  return hasMouse ? forMouse : forTouch;
}

/** At the start of an English sentence. */
export const TAP = byDevice("Tap", "Click");
