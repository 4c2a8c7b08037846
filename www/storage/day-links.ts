// What a day's link adds to the people and results on this device.
import type { DayAddress } from "../links/day-link";
import { dailyGames, readUnsignedResults } from "../links/shared-result";
import { dayOf, monthOf, months } from "./daily-results";
import type { Entries } from "./entries";
import { friendWeeks, weeksIn } from "./friend-days";
import { updateEntry } from "./merging";
import { ownIds, persons } from "./people";

/** Takes in a link that the player has opened. Their own is no friend's. */
export async function addDayLink(entries: Entries, [link, zone]: [DayAddress, number]) {
  const { date, shared, unsigned } = link;
  if (date && unsigned && !(await isOwnUnsigned(entries, date, unsigned))) {
    const day = { zone, games: {}, friend: unsigned };
    await updateEntry(entries, months, monthOf(date), { [date]: day });
  }
  if (!shared) return;
  for (const [key, week] of weeksIn(shared)) await updateEntry(entries, friendWeeks, key, week);
  const { id, name } = shared.sender;
  if (await entries.get(ownIds, id)) return;
  await updateEntry(entries, persons, id, {
    signed: { name, at: shared.sentAt },
    isRemoved: false,
  });
}

/** A link with no sender is taken for the player's own if it has only their scores. */
async function isOwnUnsigned(entries: Entries, date: string, link: string): Promise<boolean> {
  const [own, results] = [await dayOf(entries, date), readUnsignedResults(link) ?? {}];
  return dailyGames.every((game) => {
    const [won, result] = [own?.games[game], results[game]];
    const isSame = won?.score === result?.amount && won?.isAssisted === result?.isAssisted;
    return !result || (isSame && (won?.tries ?? 1) === result.tries);
  });
}
