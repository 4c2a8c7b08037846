// Files on their way to a game that is not yet on the screen.
import type { GameName } from "../catalog";

let handed: { name: GameName; files: File[] } | undefined;

export function openGameWith(name: GameName, files: File[]): void {
  handed = { name, files };
  location.hash = name;
}

/** They are given out once. */
export function takeFilesFor(name: GameName): File[] | undefined {
  const files = handed?.name === name ? handed.files : undefined;
  handed = undefined;
  return files;
}
