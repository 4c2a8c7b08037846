// The list of lessons.
import { presets } from "#presets/slide";
import { goToLesson } from "../../../links/lessons";
import { t, wordsFor } from "../../../text";
import { listItem } from "../../../ui/controls";
import { element } from "../../../ui/dom";
import { icons } from "../../../ui/icons";
import { openSheet } from "../../../ui/sheet";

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
