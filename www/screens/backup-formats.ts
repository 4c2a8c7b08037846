// The stored things that have a way of merging. Any other entry, such as a setting, is
// restored only where there is none of its name.
import { days } from "../storage/daily-results";
import type { Format } from "../storage/envelope";
import { records } from "../storage/records";
import { saves } from "../storage/saves";

const ofGames = import.meta.glob<Format<unknown>[]>("../games/*/formats.ts", {
  eager: true,
  import: "default",
});

export const formats: Format<unknown>[] = [
  ...[saves, records, days].map((store) => store.format),
  ...Object.values(ofGames).flat(),
];
