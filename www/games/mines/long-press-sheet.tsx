// How long a long press takes, and what it does.
import { Toggle } from "../../ui/controls";
import { HoldTimeSlider } from "../../ui/hold-time";
import { openSheet } from "../../ui/sheet";
import { holdDigs, usesQuestionMarks } from "./settings";
import { t } from "./text";

export function openLongPress(): void {
  openSheet(t.mines.longPress, () => (
    <>
      <HoldTimeSlider />
      <Toggle label={t.mines.holdDigs} isOn={holdDigs.get()} onChange={holdDigs.set} />
      <Toggle
        label={t.mines.questionMarks}
        isOn={usesQuestionMarks.get()}
        onChange={usesQuestionMarks.set}
      />
    </>
  ));
}
