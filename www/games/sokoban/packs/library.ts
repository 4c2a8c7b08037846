// The packs on this device, and the ids of their levels.
import type { SokobanLevel } from "#engine/sokoban";
import { t } from "../../../text";
import { type Cover, covers, type Level, packs } from "./stores";

/** A solution in the id gives instant hints, but also lengthens the level's link. */
const LONGEST_SOLUTION_IN_ID = 5000;
const LONGEST_LABEL = 120;

export interface Pack {
  readonly key: string;
  readonly cover: Cover;
  readonly levels: Level[];
}

/** Newest first. */
export async function listPacks(): Promise<Omit<Pack, "levels">[]> {
  const read = async (key: string) => {
    const cover = await covers.get(key);
    return cover ? [{ key, cover }] : [];
  };
  const found = await Promise.all((await covers.keys()).map(read));
  return found.flat().sort((first, second) => second.cover.added - first.cover.added);
}

export async function loadPack(key: string): Promise<Pack | undefined> {
  const [cover, levels] = await Promise.all([covers.get(key), packs.get(key)]);
  return cover && levels && { key, cover, levels };
}

/** The cover goes in last and comes out first, so a listed pack always has its levels. */
export async function storePack({ key, cover, levels }: Pack): Promise<void> {
  await packs.set(key, levels);
  await covers.set(key, cover);
}

export async function removePack(key: string): Promise<void> {
  await covers.remove(key);
  await packs.remove(key);
}

/** A title that is missing, or only a number, reads as "Level 12". */
export function titleOf(level: Level, index: number): string {
  if (level.title === "") return t.sokoban.level(index + 1);
  return /^\d{1,6}$/.test(level.title) ? t.sokoban.level(Number(level.title)) : level.title;
}

export function idOf({ key }: Pack, level: Level, index: number): string {
  const shorten = (label: string) =>
    Array.from(label.slice(0, 2 * LONGEST_LABEL))
      .slice(0, LONGEST_LABEL)
      .join("");
  const options = {
    board: level.board.replaceAll(" ", "-").replaceAll("\n", "|"),
    solution: level.solutions.find((lurd) => lurd.length <= LONGEST_SOLUTION_IN_ID),
    title: shorten(titleOf(level, index)),
    author: shorten(level.author),
    pack: `${key}.${index}`,
  };
  const pairs = Object.entries(options).flatMap(([name, value]) =>
    value ? [`${name}=${encodeURIComponent(value)}`] : [],
  );
  return `sokoban?${pairs.join("&")}`;
}

/** Where the level being played stands, if it is from a pack on this device. */
export async function placeOf(current: SokobanLevel): Promise<[Pack, index: number] | undefined> {
  const [key, number] = current.pack.split(".");
  const pack = key ? await loadPack(key) : undefined;
  if (!pack) return undefined;
  // A later import may have put the levels in another order.
  const [{ boardKeys }, wanted] = [pack.cover, current.key];
  return [pack, boardKeys[Number(number)] === wanted ? Number(number) : boardKeys.indexOf(wanted)];
}

export async function nextInPack(current: SokobanLevel): Promise<string | undefined> {
  const place = await placeOf(current);
  if (!place) return undefined;
  const [pack, index] = place;
  const next = pack.levels[index + 1];
  return next && idOf(pack, next, index + 1);
}
