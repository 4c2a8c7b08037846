// A month at a glance, with a mark for each game done. Any day up to today opens.
import { gameNames, titleOf } from "../../catalog";
import { today } from "../../links/calendar";
import { dayAddress } from "../../links/day-link";
import { moveOnTo } from "../../links/navigation";
import { addMonths, datesOfMonth, datesOfWeek, weekdayOf } from "../../links/weeks";
import { type Day, type Days, monthOf } from "../../storage/daily-results";
import { monthFullness, weekFullness } from "../../storage/streaks";
import { formatDate, t } from "../../text";
import { button, element, fill, icon, setAttributes } from "../../ui/dom";
import { icons } from "../../ui/icons";

const FIRST_MONTH = "0001-01";

export class Calendar {
  readonly root: HTMLElement;
  readonly #title = element("h2", { "aria-live": "polite" });
  readonly #weeks = element("div", { class: "weeks" });
  readonly #earlier = this.#arrow(t.days.earlierMonth, -1);
  readonly #later = this.#arrow(t.days.laterMonth, 1);
  #days: Days = {};
  #chosen = "";
  #month = "";
  #drawn = "";

  constructor() {
    const heads = datesOfWeek(today()).map((date) =>
      element("span", {}, inWords(date, { weekday: "narrow" })),
    );
    const key = (kind: string, label: string) =>
      element("span", {}, element("i", { class: `mark ${kind}` }), label);
    this.root = element(
      "section",
      { class: "panel calendar", "aria-label": t.days.calendar },
      element("div", { class: "bar" }, this.#earlier, this.#title, this.#later),
      element("div", { class: "week muted", "aria-hidden": "true" }, ...heads),
      this.#weeks,
      element(
        "p",
        { class: "key muted", "aria-hidden": "true" },
        key("done", t.days.onTheDay),
        key("late", t.days.caughtUp),
      ),
    );
  }

  show(days: Days, chosen: string): void {
    if (chosen !== this.#chosen) this.#month = monthOf(chosen > today() ? today() : chosen);
    this.#days = days;
    this.#chosen = chosen;
    this.#draw();
  }

  #arrow(label: string, step: number): HTMLElement {
    const turn = () => {
      if (!this.#canTurn(step)) return;
      this.#month = addMonths(this.#month, step);
      this.#draw();
    };
    return button({ class: "round", "aria-label": label }, turn, icon(icons.back));
  }

  #canTurn(step: number): boolean {
    return step > 0 ? this.#month < monthOf(today()) : this.#month > FIRST_MONTH;
  }

  #draw(): void {
    const dates = datesOfMonth(this.#month);
    // Drawing the same again would take the focus from a day.
    const state = JSON.stringify([
      today(),
      this.#chosen,
      this.#month,
      dates.map((date) => this.#days[date]),
    ]);
    if (state === this.#drawn) return;
    this.#drawn = state;
    const first = `${this.#month}-01`;
    const fullness = monthFullness(this.#days, first);
    const cheer = fullness && element("small", {}, t.days.fullMonth[fullness]);
    fill(this.#title, inWords(first, { year: "numeric", month: "long" }), " ", cheer);
    setAttributes(this.root, { "data-fullness": fullness });
    setAttributes(this.#earlier, { "aria-disabled": String(!this.#canTurn(-1)) });
    setAttributes(this.#later, { "aria-disabled": String(!this.#canTurn(1)) });
    const starts = dates.filter((date) => date === first || weekdayOf(date) === 0);
    fill(this.#weeks, ...starts.map((date) => this.#week(date)));
  }

  #week(start: string): HTMLElement {
    const fullness = weekFullness(this.#days, start);
    const cells = datesOfWeek(start).map((date) =>
      monthOf(date) === this.#month ? this.#cell(date) : element("span"),
    );
    const named = fullness && { role: "group", "aria-label": t.days.fullWeek[fullness] };
    return element("div", { class: "week", "data-fullness": fullness, ...named }, ...cells);
  }

  #cell(date: string): HTMLElement {
    const day = this.#days[date];
    const marks = gameNames.map((name) => {
      const result = day?.games[name];
      return element("i", {
        class: result ? `mark ${name} ${result.isLate ? "late" : "done"}` : "mark",
      });
    });
    const attributes = {
      class: date === this.#chosen ? "day chosen" : "day",
      disabled: date > today(),
      "aria-current": date === today() && "date",
      "aria-label": describe(date, day),
    };
    const number = String(Number(date.slice(8)));
    return button(
      attributes,
      () => moveOnTo(dayAddress(date)),
      number,
      element("span", {}, ...marks),
    );
  }
}

function describe(date: string, day: Day | undefined): string {
  const done = gameNames
    .filter((name) => day?.games[name])
    .map((name) => titleOf(name) + (day?.games[name]?.isLate ? ` (${t.days.caughtUp})` : ""));
  return [formatDate(date), t.daily.progress(done.length, gameNames.length), ...done].join(", ");
}

function inWords(date: string, style: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(t.languageTag, { ...style, timeZone: "UTC" });
}
