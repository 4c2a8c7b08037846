// The stored formats that the games add, for backups and for what was set aside.
import type { Format } from "../storage/format";

const ofGames = import.meta.glob<Format<unknown>[]>("../games/*/formats.ts", {
  eager: true,
  import: "default",
});

export const gameFormats = Object.values(ofGames).flat();
