// The sheet of every result in one mode, from which any can be removed.
import type { GameName } from "../catalog";
import type { GameDescription } from "../play/contract";
import { read, write } from "../storage/outbox";
import { allResults, bestOf, groupOf, type Result, setResults } from "../storage/records";
import { formatMoment, t } from "../text";
import { removableList } from "../ui/removable-list";
import { openSheet } from "../ui/sheet";

interface Mode {
  readonly name: GameName;
  readonly game: GameDescription;
  readonly mode: string;
  readonly title: string;
}

export function describeResult(game: GameDescription, result: Result): string {
  const { score, isWon, isAssisted } = result;
  const outcome = isWon ? t.records.won : t.records.unfinished;
  const words = score === undefined ? outcome : game.formatScore(score);
  return isAssisted ? `${words} (${t.records.assisted})` : words;
}

/** The best comes first, since a false one would otherwise lie years down the list. */
export async function openResults({ name, game, mode, title }: Mode, onChange: () => void) {
  const [all, best] = await read((entries) =>
    Promise.all([allResults(entries, name), bestOf(entries, name, mode)]),
  );
  const others = all.filter(
    (one) => groupOf(one) === mode && !one.isRemoved && one.key !== best?.key,
  );
  const list = removableList({
    items: [...(best ? [best] : []), ...others.reverse()],
    emptyText: t.records.none,
    removedText: t.records.removed,
    describe: (result) => ({
      title: describeResult(game, result) + (result === best ? ` · ${t.records.best}` : ""),
      details: [formatMoment(result.at)],
    }),
    setRemoved: ({ key }, isRemoved) => setRemoved(name, key, isRemoved).then(onChange),
  });
  openSheet(title, list).body.classList.add(name);
}

function setRemoved(name: GameName, key: string, isRemoved: boolean): Promise<void> {
  return write(async (entries) => {
    const results = await allResults(entries, name);
    const marked = results.map((one) => (one.key === key ? { ...one, isRemoved } : one));
    await setResults(entries, name, marked);
  });
}
