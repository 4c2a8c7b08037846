// The way through a day's four.
import { type GameName, titleOf } from "../../catalog";
import { dailyAddress, finishAddress } from "../../links/calendar";
import { moveOnTo } from "../../links/navigation";
import { dailyGames } from "../../links/shared-result";
import type { Day } from "../../storage/daily-results";
import { t } from "../../text";
import type { Action } from "../../ui/controls";

/** The first that is not done, going round from the one after `after`. */
export function nextGame(day: Day | undefined, after?: GameName): GameName | undefined {
  const start = after ? (dailyGames as readonly string[]).indexOf(after) + 1 : 0;
  const inTurn = [...dailyGames.slice(start), ...dailyGames.slice(0, start)];
  return inTurn.find((name) => name !== after && !day?.games[name]);
}

export function onwardFrom(date: string, day: Day | undefined, name: GameName): Action {
  const next = nextGame(day, name);
  return next
    ? { label: t.days.next(titleOf(next)), run: () => moveOnTo(dailyAddress(date, next)) }
    : { label: t.days.seeTable, run: () => moveOnTo(finishAddress(date)) };
}
