// The packs on this device, and the ids of their levels.
import { type SokobanLevel, sokobanId } from "#engine/sokoban";
import { read, write } from "../../../storage/outbox";
import { t } from "../text";
import { type Cover, covers, type Level, packs } from "./stores";

export interface Pack {
  readonly key: string;
  readonly cover: Cover;
  readonly levels: Level[];
}

/** Newest first. */
export async function listPacks(): Promise<Omit<Pack, "levels">[]> {
  const found = [...(await read((entries) => entries.all(covers)))];
  const listed = found.map(([key, cover]) => ({ key, cover }));
  return listed.sort((first, second) => second.cover.added - first.cover.added);
}

export async function loadPack(key: string): Promise<Pack | undefined> {
  const [cover, levels] = await read((entries) =>
    Promise.all([entries.get(covers, key), entries.get(packs, key)]),
  );
  return cover && levels && { key, cover, levels };
}

/** Stores a pack whole, or rejects. */
export function storePack({ key, cover, levels }: Pack): Promise<void> {
  return write(async (entries) => {
    await entries.set(packs, key, levels);
    await entries.set(covers, key, cover);
  });
}

/** Gives the pack as it was stored, which another tab may have added to. */
export async function removePack(key: string): Promise<Pack | undefined> {
  const removed = await loadPack(key);
  await write(async (entries) => {
    entries.remove(covers, key);
    entries.remove(packs, key);
  });
  return removed;
}

/** A title that is missing, or only a number, reads as "Level 12". */
export function titleOf(level: Level, index: number): string {
  if (level.title === "") return t.sokoban.level(index + 1);
  return /^\d{1,6}$/.test(level.title) ? t.sokoban.level(Number(level.title)) : level.title;
}

export function idOf({ key }: Pack, level: Level, index: number): string {
  return sokobanId(level.board, titleOf(level, index), level.author, `${key}.${index}`);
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
