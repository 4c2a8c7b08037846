// The registry of all that a player keeps. The outbox, backup and restore read it alike.
import mines from "../games/mines/formats";
import slide from "../games/slide/formats";
import sokoban from "../games/sokoban/formats";
import { boards } from "../storage/boards";
import { months } from "../storage/daily-results";
import { friendWeeks } from "../storage/friend-days";
import type { Kind } from "../storage/merging";
import { ownIds, persons } from "../storage/people";
import { practice } from "../storage/practice";
import { races } from "../storage/races";
import { pages, replays } from "../storage/records";
import { slots } from "../storage/saves";

const shared = [
  slots,
  pages,
  replays,
  races,
  months,
  boards,
  practice,
  ownIds,
  persons,
  friendWeeks,
];

export const storedKinds: readonly Kind<unknown>[] = [...shared, ...mines, ...sokoban, ...slide];
