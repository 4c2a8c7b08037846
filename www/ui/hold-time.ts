import { HOLD_MS, settings } from "../settings";
import { t } from "../text";
import { slider } from "./dom-controls";

export function holdTimeSlider(): HTMLElement {
  const range = { ...HOLD_MS, value: settings.holdMs.get(), format: t.settings.milliseconds };
  return slider(t.settings.holdTime, range, settings.holdMs.set);
}
