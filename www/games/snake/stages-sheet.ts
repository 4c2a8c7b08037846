// The sheet of stages: four worlds, each stage with its layout and the stars that it has earned.
import { presets } from "#presets/snake";
import type { Play } from "../../play/contract";
import { starRow } from "../../play/result/dom-stars";
import { readOrWarn } from "../../storage/outbox";
import { type Totals, totalsOf } from "../../storage/records";
import { button, element } from "../../ui/dom";
import { openSheet } from "../../ui/dom-sheet";
import { groundNames, STAGES_PER_WORLD } from "./looks";
import { board, canvasOf } from "./pictures";
import { t } from "./text";
import { stageTitle } from "./variants";

export async function openStages(play: Play, present: number | undefined): Promise<void> {
  const modes = await readOrWarn((entries) => totalsOf(entries, "snake"));
  if (play.closed.aborted) return;
  const totals = new Map(modes);
  const presetOf = (stage: number) => presets.stages[stage - 1] ?? { id: "", mode: "" };
  const starsOf = (stage: number) => starsIn(totals.get(presetOf(stage).mode));
  const open = (stage: number) => {
    sheet.close();
    if (stage !== present || play.progress.status !== "playing") play.newGame(presetOf(stage).id);
  };
  const tile = (stage: number) =>
    button(
      {
        class: "snake-stage",
        "aria-label": `${stageTitle(stage)}, ${t.result.stars(starsOf(stage))}`,
        "aria-current": stage === present && "true",
      },
      () => open(stage),
      canvasOf(board(presetOf(stage).id), 72),
      element(
        "span",
        {},
        element("b", {}, String(stage)),
        ` ${t.snakeLater.stageNames[stage - 1]}`,
      ),
      starRow(starsOf(stage)),
    );
  const worlds = groundNames.map((world, place) => {
    const stages = Array.from(
      { length: STAGES_PER_WORLD },
      (_, within) => place * STAGES_PER_WORLD + within + 1,
    );
    const earned = stages.reduce((sum, stage) => sum + starsOf(stage), 0);
    const count = element(
      "small",
      { class: "muted" },
      t.snakeLater.starsOf(earned, 3 * stages.length),
    );
    const heading = element("h3", {}, t.snakeLater.sceneries[world], " ", count);
    return element("section", { class: "snake-world" }, heading, ...stages.map(tile));
  });
  const sheet = openSheet(t.snake.stages, ...worlds);
  sheet.body.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
}

/** A win with help sets no best, but has its star. */
function starsIn(totals: Totals | undefined): number {
  const results = [totals?.best, ...(totals?.latest ?? [])];
  return Math.max(...results.map((result) => result?.stars ?? 0));
}
