// Choosing a board, and what a long press does.
import { type MinesDeal, minesId, minesLimits, modeOf } from "#engine/mines";
import { presets } from "#presets/mines";
import type { Play } from "../../play/contract";
import { actionRow, button, element, fill } from "../../ui/dom";
import { choices, toggle } from "../../ui/dom-controls";
import { openSheet } from "../../ui/dom-sheet";
import { holdTimeSlider } from "../../ui/hold-time";
import { presetOf } from "./modes";
import { holdDigs } from "./settings";
import { t } from "./text";
import "./sheets.css";

/** The form offers no board too small to tap. */
const SIDES = { min: 4, max: presets.longestSide };

interface Mode {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  readonly deal: MinesDeal;
}

export function openLongPress(): void {
  const digs = toggle(t.mines.holdDigs, holdDigs.get(), holdDigs.set);
  openSheet(t.mines.longPress, holdTimeSlider(), digs);
}

export function openModes(play: Play, current: Mode): void {
  const words = t.mines.sheet;
  let plainDeal: MinesDeal = current.deal === "random" ? "random" : "fair";
  const start = (mode: Mode) => {
    sheet.close();
    play.newGame(minesId(mode.width, mode.height, mode.mines, mode.deal));
  };
  const presetButton = (preset: (typeof presets.classic)[number]) =>
    button(
      { class: preset === presetOf(modeOf(play.game)) ? "button primary" : "button" },
      () => start({ ...preset, deal: preset.deal === "fair" ? plainDeal : preset.deal }),
      t.mines[preset.name],
      element("small", {}, ` ${preset.width}×${preset.height}`),
      element("small", {}, ` ${t.mines.count(preset.mines)}`),
    );
  const presetRow = (title: string, all: typeof presets.classic) =>
    element(
      "fieldset",
      {},
      element("legend", {}, title),
      element("div", { class: "mines-row presets" }, ...all.map(presetButton)),
    );
  const deals = (["fair", "random"] as const).map((deal) => [deal, words[deal]] as const);
  const sheet = openSheet(
    t.play.modes,
    presetRow(words.ladder, presets.ladder),
    presetRow(words.classic, presets.classic),
    choices<MinesDeal>(words.deal, deals, plainDeal, (chosen) => {
      plainDeal = chosen;
    }),
    customForm(current, () => plainDeal, start),
  );
}

function customForm(current: Mode, plainDeal: () => MinesDeal, start: (mode: Mode) => void) {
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
  let logic: MinesDeal = "fair";
  const logics = (["fair", "one", "two", "deep"] as const).map(
    (deal) => [deal, words.logics[deal]] as const,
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
    choices<MinesDeal>(words.logic, logics, logic, (chosen) => {
      logic = chosen;
    }),
    problem,
    element("button", { class: "button" }, words.start),
  );
  const read = (): Mode => ({
    width: inputs.width.valueAsNumber,
    height: inputs.height.valueAsNumber,
    mines: inputs.mines.valueAsNumber,
    deal: logic === "fair" ? plainDeal() : logic,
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
  const [, room = 0] = minesLimits(mode.width, mode.height, "random");
  const [fewest = 0, most = 0] = minesLimits(mode.width, mode.height, mode.deal);
  const say = (text: string) => element("p", { class: "problem" }, text);
  if (fewest > most) return [say(words.tooSmall)];
  const mines = Math.max(fewest, Math.min(mode.mines, most));
  if (mines === mode.mines) return [];
  const nearest = {
    label: words.use(mines),
    isPrimary: true,
    run: () => start({ ...mode, mines }),
  };
  const random = { label: words.useRandom, run: () => start({ ...mode, deal: "random" }) };
  if (mode.mines < fewest) return [say(words.tooSparse), actionRow(nearest)];
  if (mode.mines > room) return [say(words.tooMany), actionRow(nearest)];
  if (mode.deal !== "fair") return [say(words.tooDenseForLogic), actionRow(nearest)];
  return [say(words.tooDense), actionRow(nearest, random)];
}
