// Choosing a board, and what a long press does.
import { minesId, minesLimit, modeOf } from "#engine/mines";
import { presets } from "#presets/mines";
import type { Play } from "../../play/contract";
import { t } from "../../text";
import { choices, toggle } from "../../ui/controls";
import { actionRow, button, element, fill } from "../../ui/dom";
import { holdTimeSlider } from "../../ui/hold-time";
import { openSheet } from "../../ui/sheet";
import { presetOf } from "./describe";
import { holdDigs } from "./settings";
import "./sheets.css";

/** The form offers no board too small to tap. */
const SIDES = { min: 4, max: presets.longestSide };

interface Mode {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  readonly isFair: boolean;
}

export function openLongPress(): void {
  const digs = toggle(t.mines.holdDigs, holdDigs.get(), holdDigs.set);
  openSheet(t.mines.longPress, holdTimeSlider(), digs);
}

export function openModes(play: Play, current: Mode): void {
  const words = t.mines.sheet;
  let { isFair } = current;
  const start = (mode: Mode) => {
    sheet.close();
    play.newGame(minesId(mode.width, mode.height, mode.mines, mode.isFair));
  };
  const presetButtons = presets.boards.map((preset) =>
    button(
      { class: preset === presetOf(modeOf(play.game)) ? "button primary" : "button" },
      () => start({ ...preset, isFair }),
      t.mines[preset.name],
      element("small", {}, ` ${preset.width}×${preset.height}`),
      element("small", {}, ` ${t.mines.count(preset.mines)}`),
    ),
  );
  const sheet = openSheet(
    words.title,
    choices(
      words.deal,
      [
        [true, words.fair],
        [false, words.random],
      ],
      isFair,
      (chosen) => {
        isFair = chosen;
      },
    ),
    element("div", { class: "mines-row" }, ...presetButtons),
    customForm(current, () => isFair, start),
  );
}

function customForm(current: Mode, isFair: () => boolean, start: (mode: Mode) => void) {
  const words = t.mines.sheet;
  const field = (value: number, range: object) =>
    element("input", { type: "number", inputmode: "numeric", required: true, value, ...range });
  const inputs = {
    width: field(current.width, SIDES),
    height: field(current.height, SIDES),
    mines: field(current.mines, { min: 1 }),
  };
  const labels = (["width", "height", "mines"] as const).map((name) =>
    element("label", {}, words[name], inputs[name]),
  );
  const problem = element("div", { class: "mines-problem", role: "alert" });
  const form = element(
    "form",
    { class: "mines-custom" },
    element(
      "fieldset",
      {},
      element("legend", {}, words.custom),
      element("div", { class: "mines-row" }, ...labels),
    ),
    problem,
    element("button", { class: "button" }, words.start),
  );
  const read = (): Mode => ({
    width: inputs.width.valueAsNumber,
    height: inputs.height.valueAsNumber,
    mines: inputs.mines.valueAsNumber,
    isFair: isFair(),
  });
  form.addEventListener("input", () => fill(problem));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const objection = objectionTo(read(), start);
    fill(problem, ...objection);
    if (objection.length === 0) start(read());
    else problem.scrollIntoView({ block: "nearest" });
  });
  return form;
}

/** Why a board cannot be dealt, and the nearest that can. Empty if it can. */
function objectionTo(mode: Mode, start: (mode: Mode) => void): HTMLElement[] {
  const words = t.mines.sheet;
  const room = minesLimit(mode.width, mode.height, false);
  const most = minesLimit(mode.width, mode.height, mode.isFair);
  if (mode.mines <= most) return [];
  const fewer = {
    label: words.use(most),
    isPrimary: true,
    run: () => start({ ...mode, mines: most }),
  };
  const random = { label: words.useRandom, run: () => start({ ...mode, isFair: false }) };
  const fits = mode.mines <= room;
  return [
    element("p", { class: "problem" }, fits ? words.tooDense : words.tooMany),
    fits ? actionRow(fewer, random) : actionRow(fewer),
  ];
}
