// The list of lessons.
import { presets } from "#presets/slide";
import { goToLesson } from "../../../links/lessons";
import { wordsFor } from "../../../text";
import { element } from "../../../ui/dom";
import { listItem } from "../../../ui/dom-controls";
import { openSheet } from "../../../ui/dom-sheet";
import { icons } from "../../../ui/icons";
import { t } from "../text";

const LESSONS: readonly string[] = presets.lessons;

export function lessonTitle(topic: string): string {
  return `${LESSONS.indexOf(topic) + 1}. ${wordsFor(topic, t.coach.lessons)}`;
}

export function openLessons(): void {
  const items = presets.lessons.map((topic) => {
    const choose = () => {
      sheet.close();
      goToLesson("slide", topic);
    };
    return listItem(lessonTitle(topic), choose, icons.play);
  });
  const sheet = openSheet(
    t.slide.lessons,
    element("p", { class: "muted" }, t.coach.aboutLessons),
    element("div", { class: "list" }, ...items),
  );
}
