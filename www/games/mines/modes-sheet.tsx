// Choosing a board: a named one, or one of any size.
import { useState } from "preact/hooks";
import { type MinesDeal, minesId, minesLimits, modeOf } from "#engine/mines";
import { presets } from "#presets/mines";
import type { Play } from "../../play/contract";
import { openLadder } from "../../play/ladder";
import { type Action, Actions, Choices, Problem } from "../../ui/controls";
import { closeThen, openSheet } from "../../ui/sheet";
import description from "./describe";
import { t } from "./text";
import "./sheets.css";

/** The form offers no board too small to tap. */
const SIDES = { min: 4, max: presets.longestSide };
const RANGES = { width: SIDES, height: SIDES, mines: { min: 1 } };

interface Mode {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  readonly deal: MinesDeal;
}

export function openModes(play: Play, current: Mode): Promise<void> {
  const words = t.mines.sheet;
  const start = ({ width, height, mines, deal }: Mode) =>
    play.newGame(minesId(width, height, mines, deal));
  const openCustom = () =>
    openSheet(words.custom, (sheet) => (
      <CustomBoard current={current} start={(mode) => closeThen(sheet, () => start(mode))()} />
    ));
  return openLadder(play, {
    game: "mines",
    chosen: modeOf(play.game),
    modes: presets.ladder.map((preset) => ({
      name: t.mines.presets[preset.name],
      about: words.about(`${preset.width}×${preset.height}`, preset.mines),
      mode: preset.modes[0] ?? "",
      formatScore: description.formatScore,
      start: () => start(preset),
    })),
    footer: (sheet) => (
      <Actions actions={[{ label: words.custom, run: closeThen(sheet, openCustom) }]} />
    ),
  });
}

function CustomBoard({ current, start }: { current: Mode; start(mode: Mode): void }) {
  const words = t.mines.sheet;
  const [mode, setMode] = useState(current);
  const [objection, setObjection] = useState<Objection | undefined>(undefined);
  const change = (changed: Partial<Mode>) => {
    setMode((before) => ({ ...before, ...changed }));
    setObjection(undefined);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    const found = objectionTo(mode, start);
    if (found) setObjection(found);
    else start(mode);
  };
  return (
    <form class="mines-custom" onSubmit={submit}>
      <div class="mines-fields">
        {(["width", "height", "mines"] as const).map((name) => (
          <label key={name}>
            {words[name]}
            <input
              type="number"
              inputMode="numeric"
              required
              {...RANGES[name]}
              defaultValue={current[name]}
              onInput={({ currentTarget }) => change({ [name]: currentTarget.valueAsNumber })}
            />
          </label>
        ))}
      </div>
      <Choices<MinesDeal>
        label={words.deal}
        options={(["fair", "random"] as const).map((deal) => [deal, words[deal]])}
        chosen={mode.deal === "random" ? "random" : "fair"}
        onChoose={(deal) => change({ deal })}
      />
      {mode.deal !== "random" && (
        <Choices
          label={words.logic}
          options={(["fair", "one", "two", "deep"] as const).map((deal) => [
            deal,
            words.logics[deal],
          ])}
          chosen={mode.deal}
          onChoose={(deal) => change({ deal })}
        />
      )}
      <Problem text={objection?.text} />
      {objection && <Actions actions={objection.actions} />}
      <button type="submit" class={objection ? "button" : "button primary"}>
        {words.start}
      </button>
    </form>
  );
}

/** Why a board cannot be dealt, and the nearest that can. */
interface Objection {
  readonly text: string;
  readonly actions: readonly Action[];
}

function objectionTo(mode: Mode, start: (mode: Mode) => void): Objection | undefined {
  const words = t.mines.sheet;
  const [, room = 0] = minesLimits(mode.width, mode.height, "random");
  const [fewest = 0, most = 0] = minesLimits(mode.width, mode.height, mode.deal);
  if (fewest > most) return { text: words.tooSmall, actions: [] };
  const mines = Math.max(fewest, Math.min(mode.mines, most));
  if (mines === mode.mines) return undefined;
  const actions = [
    { label: words.use(mines), isPrimary: true, run: () => start({ ...mode, mines }) },
  ];
  const random = { label: words.useRandom, run: () => start({ ...mode, deal: "random" }) };
  if (mode.mines < fewest) return { text: words.tooSparse, actions };
  if (mode.mines > room) return { text: words.tooMany, actions };
  if (mode.deal !== "fair") return { text: words.tooDenseForLogic, actions };
  return { text: words.tooDense, actions: [...actions, random] };
}
