// Each mode that has been played, with its best. A tap chooses the mode that is shown below.
import { useState } from "preact/hooks";
import type { GameModule } from "../../play/contract";
import { describedIn } from "../../play/measures";
import type { Totals } from "../../storage/records";
import { t } from "../../text";
import { Actions, Button } from "../../ui/controls";
import { modeTitle } from "./words";

const SHOWN_AT_FIRST = 5;

interface BestsProps {
  readonly game: GameModule;
  readonly modes: readonly (readonly [mode: string, totals: Totals])[];
  readonly chosen: string | undefined;
  readonly shown: number | undefined;
  onChoose(mode: string): void;
}

export function Bests({ game, modes, chosen, shown = 0, onChoose }: BestsProps) {
  const [count, setCount] = useState(Math.max(shown, SHOWN_AT_FIRST));
  return (
    <section id="bests" class="panel">
      <h2>{t.records.bests}</h2>
      {modes.length === 0 && <p class="muted">{t.records.none}</p>}
      <ul class="rows">
        {modes.slice(0, count).map(([mode, { best, played }]) => (
          <li key={mode}>
            <Button
              class="row-main mode"
              aria-pressed={mode === chosen}
              onPress={() => onChoose(mode)}
            >
              <span>
                {modeTitle(game, mode)} <small class="muted">{t.records.games(played)}</small>
              </span>{" "}
              <b>
                {best?.score === undefined ? "" : describedIn(game, mode).formatScore(best.score)}
              </b>
            </Button>
          </li>
        ))}
      </ul>
      {count < modes.length && (
        <Actions actions={[{ label: t.showMore, run: () => setCount(modes.length) }]} />
      )}
    </section>
  );
}
