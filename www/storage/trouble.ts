// Storage faults never stop play. The player hears of each kind once a visit.
import { settingEvents } from "../settings";

export type Trouble = "unavailable" | "setAside";

const reported = new Set<Trouble>();
let listener: ((trouble: Trouble) => void) | undefined;

export function reportTrouble(trouble: Trouble): void {
  if (reported.has(trouble)) return;
  reported.add(trouble);
  listener?.(trouble);
}

/** Settings are read before the page can speak, so earlier faults are passed on too. */
export function onTrouble(tell: (trouble: Trouble) => void): void {
  listener = tell;
  for (const trouble of reported) tell(trouble);
}

export function hasHad(trouble: Trouble): boolean {
  return reported.has(trouble);
}

settingEvents.addEventListener("refused", () => reportTrouble("unavailable"));
