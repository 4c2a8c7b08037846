// What each of a day's four is, before it is dealt.
import type { GameName } from "../../catalog";
import { dailyAddress } from "../../links/calendar";
import { levelName } from "../../play/daily/level-name";
import { loadGame } from "../../play/load-game";

export async function describePlan(date: string, name: GameName): Promise<string> {
  const game = await loadGame(name);
  const { mode, title, picture } = game.engine.dailyPlanOf(dailyAddress(date, name));
  const parts = [
    title && levelName(title),
    (game.briefName ?? game.modeName)(mode),
    picture && game.pictureName?.(picture),
  ];
  return parts.filter(Boolean).join(" · ");
}
