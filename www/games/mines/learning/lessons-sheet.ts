// The list of lessons, with the player's progress in each.
import { presets } from "#presets/mines";
import { goToLesson as goToLessonOf } from "../../../links/lessons";
import { currentAddress } from "../../../links/navigation";
import { readOrWarn } from "../../../storage/outbox";
import { button, element } from "../../../ui/dom";
import { listItem } from "../../../ui/dom-controls";
import { openSheet } from "../../../ui/dom-sheet";
import { icons } from "../../../ui/icons";
import { drillsPassed } from "../formats";
import { t } from "../text";
import { lessonPicture } from "./pictures";
import "./learning.css";

export const DRILLS_TO_LEARN = 5;

export function goToLesson(topic: string): void {
  goToLessonOf("mines", topic);
}

export async function openLessons(): Promise<void> {
  const from = currentAddress();
  const passed = await readOrWarn((entries) => entries.all(drillsPassed));
  if (from !== currentAddress()) return;
  const choose = (topic: string) => {
    sheet.close();
    goToLesson(topic);
  };
  const rows = presets.lessons.map((pattern) => {
    const count = Math.min(passed.get(pattern) ?? 0, DRILLS_TO_LEARN);
    const isLearnt = count === DRILLS_TO_LEARN;
    const progress = isLearnt ? t.learning.isLearnt : t.learning.progress(count, DRILLS_TO_LEARN);
    return button(
      { class: "lesson" },
      () => choose(pattern),
      lessonPicture(pattern),
      element("b", {}, t.mines.patterns[pattern]),
      element("small", { class: isLearnt ? "learnt" : "muted" }, ` ${progress}`),
    );
  });
  const guide = listItem(t.learning.guide.title, () => choose("guide"), icons.play);
  const sheet = openSheet(t.mines.lessons, element("div", { class: "list" }, guide, ...rows));
}
