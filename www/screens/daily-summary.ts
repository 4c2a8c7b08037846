import { gameNames } from "../catalog";
import { currentZone, today } from "../links/calendar";
import { type Days, streakOf } from "../storage/daily-results";
import { t } from "../text";
import { element, icon } from "../ui/dom";
import { icons } from "../ui/icons";

/** The inside of the dark banner: how many of today's four are done, and the streak. */
export function dailySummary(title: string, all: Days): HTMLElement[] {
  const results = all[today()]?.games ?? {};
  const doneCount = gameNames.filter((name) => results[name]).length;
  const days = streakOf(all, today(), currentZone());
  const progress = t.daily.progress(doneCount, gameNames.length);
  const line = days > 0 ? `${progress} · ${t.daily.streak(days)}` : progress;
  const marks = gameNames.map((name) =>
    results[name] ? element("i", { class: `done ${name}` }, icon(icons.check)) : element("i"),
  );
  return [
    element("p", {}, element("b", {}, title), " ", line),
    element("span", { class: "marks" }, ...marks),
  ];
}
