// How the values of earlier format versions become today's. The texts read here are frozen.

/** Version 1 of a slot had only the save, in version 1 or 2 of the engine's format. */
export function upgradeSlot<Old extends { save: string }>(old: Old) {
  const line = (name: string) => new RegExp(`^${name} ?(.*)`, "m").exec(old.save)?.[1];
  const moves = line("moves") ?? "";
  const undone = moves.split(".").length - 1 - Number(line("position"));
  const log = line("log")?.replace(/~\d+/g, "") ?? moves + "<.".repeat(Math.max(0, undone));
  return { ...old, log, isAssisted: line("assisted") === "true" };
}
