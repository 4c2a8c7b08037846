import { reopenScreen } from "../links/navigation";
import { installRow } from "../offline/install";
import { offlineStatusLine } from "../offline/status-line";
import { settings } from "../settings";
import { applyLanguage, t } from "../text";
import { choices, toggle } from "../ui/dom-controls";
import { openSheet } from "../ui/dom-sheet";
import { holdTimeSlider } from "../ui/hold-time";
import { wake } from "../ui/speaker";
import { applyTheme } from "../ui/theme";
import { licencesLink } from "./licences-link";

export function openSettings(): void {
  const words = t.settings;
  const themes = (["system", "light", "dark"] as const).map((name) => [name, words[name]] as const);
  // Each language is named in itself, so that it can be found from any other.
  const languages = [
    ["system", words.system],
    ["en", "English"],
    ["zh", "简体中文"],
    ["zh-Hant", "繁體中文"],
  ] as const;
  const sheet = openSheet(
    words.title,
    choices(words.theme, themes, settings.theme.get(), (theme) => {
      settings.theme.set(theme);
      applyTheme();
    }),
    choices(words.language, languages, settings.language.get(), async (language) => {
      settings.language.set(language);
      await applyLanguage();
      await reopenScreen();
      openSettings();
      document.querySelectorAll<HTMLElement>("dialog :checked")[1]?.focus();
    }),
    toggle(words.sound, settings.sound.get(), (isOn) => {
      settings.sound.set(isOn);
      wake();
    }),
    toggle(words.vibration, settings.vibration.get(), settings.vibration.set),
    toggle(words.leftHanded, settings.leftHanded.get(), settings.leftHanded.set),
    toggle(t.help.asks, settings.asksBeforeHelp.get(), settings.asksBeforeHelp.set),
    holdTimeSlider(),
  );
  sheet.body.append(installRow(sheet.closed), offlineStatusLine(sheet.closed), licencesLink());
}
