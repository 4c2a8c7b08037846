// Buttons for the levels that are dealt afresh each time.
import { presets } from "#presets/sokoban";
import { wordsFor } from "../../text";
import { button, element } from "../../ui/dom";
import { t } from "./text";

export function quickPlay(open: (id: string) => void): HTMLElement {
  const choice = (id: string, text: string, name?: string) =>
    button({ class: "button", "aria-label": name }, () => open(id), text);
  const group = (title: string, buttons: HTMLElement[]) =>
    element(
      "fieldset",
      {},
      element("legend", {}, title),
      element("div", { class: "actions" }, ...buttons),
    );
  const { modes } = t.sokoban;
  const grades = presets.grades.map(([grade, id]) => choice(id, wordsFor(grade, modes)));
  const rounds = presets.roundIds.map((id, place, all) =>
    choice(id, String(place + 1), t.sokoban.round(place + 1, all.length)),
  );
  const groups = [group(t.sokoban.freshLevels, grades), group(modes.round, rounds)];
  return element("div", { class: "stack" }, ...groups);
}
