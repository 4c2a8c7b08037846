// One way to update the screen: a change marks it stale, and the screen reads everything afresh.
import { settingEvents } from "../settings";

const listeners = new Set<() => void>();

export function onStale(listener: () => void, signal: AbortSignal): void {
  listeners.add(listener);
  signal.addEventListener("abort", () => listeners.delete(listener));
}

export function markStale(): void {
  for (const listener of listeners) listener();
}

/** State that shows on the screen. Changing any field of it marks the screen stale. */
export function tracked<State extends object>(state: State): State {
  return new Proxy(state, {
    set(target, field, value) {
      if (Reflect.get(target, field) !== value) markStale();
      return Reflect.set(target, field, value);
    },
  });
}

settingEvents.addEventListener("change", markStale);
