// How long a long press takes, and what it does.
import { HOLD_MS, settings } from "../../settings";
import { Slider, Toggle } from "../../ui/controls";
import { openSheet } from "../../ui/sheet";
import { holdDigs } from "./settings";
import { t } from "./text";

export function openLongPress(): void {
  openSheet(t.mines.longPress, () => (
    <>
      <Slider
        label={t.settings.holdTime}
        {...HOLD_MS}
        value={settings.holdMs.get()}
        format={t.settings.milliseconds}
        onChange={settings.holdMs.set}
      />
      <Toggle label={t.mines.holdDigs} isOn={holdDigs.get()} onChange={holdDigs.set} />
    </>
  ));
}
