// What a challenge or a reply means on this device: whose runs it holds, and what it adds to the
// races and people here. Both phones judge the same reply, so their scores agree.
import type { Race } from "#full";
import type { Entries } from "./entries";
import { hashOf } from "./format";
import { idOf, readPeople } from "./friends";
import { updateEntry } from "./merging";
import { type People, persons, YOU } from "./people";
import { races, type StoredRace } from "./races";

/** The places of the two runs. */
export const [CHALLENGER, REPLIER] = [0, 1];

export interface RaceHere {
  readonly people: People;
  /** This challenge and the replies to it, by key. */
  readonly stored: ReadonlyMap<string, StoredRace>;
  /** The replies to the player's own challenge. */
  readonly replies: readonly StoredRace[];
  /** The place of the player's own run, if the link has one. */
  readonly own: number | undefined;
}

export async function readRaceHere(entries: Entries, race: Race): Promise<RaceHere> {
  const found = [...(await entries.all(races, race.key))];
  const stored = new Map(found.filter(([, { raceKey }]) => raceKey === race.key));
  const people = await readPeople(entries);
  const isOwn = (place: number) => people.withId(race.runs[place]?.id ?? "").id === YOU;
  const replies = [...stored]
    .filter(([key, { isRemoved }]) => key.startsWith(`${race.key}.${REPLIER}`) && !isRemoved)
    .map(([, reply]) => reply);
  const here = { people, stored, replies };
  // Links of version 1 have no ids, and are known by what was stored when they were made.
  if (isOwn(CHALLENGER) || stored.has(race.key)) return { ...here, own: CHALLENGER };
  const isOwnAnswer = stored.get(keyAgainstChallenger(race))?.answer === race.address;
  return { ...here, own: isOwn(REPLIER) || isOwnAnswer ? REPLIER : undefined };
}

export function keyAgainstChallenger({ key, runs }: Race): string {
  const run = runs[CHALLENGER];
  return `${key}.${CHALLENGER}${run?.id ?? hashOf(run?.name ?? "").toString(36)}`;
}

export function outcomeFor({ verdict }: Race, own: number): "won" | "lost" | "tied" {
  if (!verdict || !("winner" in verdict)) return "tied";
  return verdict.winner === own ? "won" : "lost";
}

/** What a reply adds to the entry of the player whose run has this place. */
export function endOf(reply: Race, own: number): Pick<StoredRace, "answer" | "end"> {
  const end = { outcome: outcomeFor(reply, own), isChecked: reply.isChecked };
  return { answer: reply.address, end };
}

/** The entry for a race against the run in this place. Only a challenger's run is raced beside. */
export function raceAgainst(race: Race, place: number, at: number): StoredRace {
  const { id, name = "", progress = [], save } = race.runs[place] ?? {};
  const rival = race.verdict ? { id, name, progress: [] } : { id, name, progress, save };
  return { raceKey: race.key, game: race.game, mode: race.mode, address: race.address, at, rival };
}

/** Takes in a link that the player has opened. A reply between two other people adds nothing. */
export async function addRaceLink(entries: Entries, [race, at]: [Race, number]): Promise<void> {
  const { stored, own, people } = await readRaceHere(entries, race);
  const isOwnAnswer = race.address === stored.get(keyAgainstChallenger(race))?.answer;
  // An earlier release let a player answer their own challenge.
  if (own === CHALLENGER && isOwnAnswer) return;
  const isPlayers = race.verdict ? own !== undefined : own === undefined;
  const place = own === CHALLENGER ? REPLIER : CHALLENGER;
  const rival = race.runs[place];
  if (!isPlayers || !rival || people.withId(idOf(rival)).id === YOU) return;
  const key = place === REPLIER ? keyAgainstReplier(race, stored) : keyAgainstChallenger(race);
  const end = own === undefined ? {} : endOf(race, own);
  await updateEntry(entries, races, key, { ...raceAgainst(race, place, at), ...end });
  // With no id, a race stays with the name that it first came under.
  const person = (rival.id ? undefined : stored.get(key)?.rival) ?? rival;
  // A challenge has no date, so only one that is new here may change a name.
  const signed = { name: person.name, at: stored.has(key) ? 0 : Math.floor(at / 1000) };
  await updateEntry(entries, persons, idOf(person), { signed, isRemoved: false });
}

/** One person answers once. A reply with no id is told from others by its name, or else its run. */
function keyAgainstReplier(race: Race, stored: ReadonlyMap<string, StoredRace>): string {
  const prefix = `${race.key}.${REPLIER}`;
  const { id, name, measures } = race.runs[REPLIER] ?? {};
  if (id) return prefix + id;
  const isSame = ({ answer, rival }: StoredRace) =>
    answer === race.address || (name !== "" && rival?.name === name && !rival?.id);
  const [known] = [...stored].find(([key, reply]) => key.startsWith(prefix) && isSame(reply)) ?? [];
  return known ?? prefix + hashOf(`${measures?.timeMs} ${measures?.moves}`).toString(36);
}
