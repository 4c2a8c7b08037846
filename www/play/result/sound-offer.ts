// Sound starts off. The result of a player's first win offers it, once.
import { settings } from "../../settings";
import { t } from "../../text";
import { cue } from "../../ui/cues";
import { button, icon } from "../../ui/dom";
import { wake } from "../../ui/speaker";

const SPEAKER_ICON = "M4 9v6h4l5 4V5L8 9zM16.5 9a4.5 4.5 0 0 1 0 6M19 6.5a8 8 0 0 1 0 11";

export function offerSound(): HTMLElement | undefined {
  if (settings.wasSoundOffered.get() || settings.sound.get()) return undefined;
  settings.wasSoundOffered.set(true);
  const toggle = () => {
    settings.sound.set(!settings.sound.get());
    offer.setAttribute("aria-pressed", String(settings.sound.get()));
    wake();
    cue("win");
  };
  const attributes = { class: "sound-offer", "aria-pressed": "false" };
  const offer = button(attributes, toggle, icon(SPEAKER_ICON), t.result.withSound);
  return offer;
}
