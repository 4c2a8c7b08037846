// Every result as CSV.
import { gameNames, titleOf } from "../../catalog";
import { today } from "../../links/calendar";
import { loadGame } from "../../play/load-game";
import { describedIn } from "../../play/measures";
import { allResults } from "../../storage/all-results";
import { type Cell, writeCsv } from "../../storage/csv";
import { read } from "../../storage/outbox";
import { groupOf } from "../../storage/records";
import { t } from "../../text";
import { offerText } from "../../ui/export";
import { modeTitle } from "./words";

/** The headings are the same in every language, for the sake of formulas that use them. */
const HEADINGS = ["date", "game", "mode", "title", "won", "assisted", "stars"];

export async function exportResults(): Promise<void> {
  const games = await Promise.all(
    gameNames.map(async (name) => ({
      name,
      game: await loadGame(name),
      results: await read((entries) => allResults(entries, name)),
    })),
  );
  const measures = [...new Set(games.flatMap(({ game }) => [game.scoreMeasure, ...game.measures]))];
  const rows = games.flatMap(({ name, game, results }) =>
    results
      .filter(({ isRemoved }) => !isRemoved)
      .map((result): Cell[] => {
        const { scoreMeasure } = describedIn(game, result.mode);
        const figures = { ...result.measures, [scoreMeasure]: result.score };
        return [
          new Date(result.at).toISOString(),
          titleOf(name),
          modeTitle(game, groupOf(result)),
          result.title,
          Number(result.isWon),
          Number(result.isAssisted),
          result.stars,
          ...measures.map((measure) => figures[measure]),
        ];
      }),
  );
  offerText(
    t.records.export,
    writeCsv([[...HEADINGS, ...measures], ...rows]),
    `fairsquare-${today()}.csv`,
  );
}
