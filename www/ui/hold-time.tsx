import { HOLD_MS, settings } from "../settings";
import { t } from "../text";
import { Slider } from "./controls";

export function HoldTimeSlider() {
  return (
    <Slider
      label={t.settings.holdTime}
      {...HOLD_MS}
      value={settings.holdMs.get()}
      format={t.settings.milliseconds}
      onChange={settings.holdMs.set}
    />
  );
}
