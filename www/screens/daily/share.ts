// A day's results for a chat: a few lines, a link and a picture. None of it shows a board.
import { gameNames, titleOf } from "../../catalog";
import { sharedLink } from "../../links/board-link";
import { currentZone, today } from "../../links/calendar";
import { sharedDayAddress } from "../../links/day-link";
import type { Days } from "../../storage/daily-results";
import { streakOf } from "../../storage/streaks";
import { formatDate, t } from "../../text";
import { type Action, actionRow, element, fill } from "../../ui/dom";
import { openSheet } from "../../ui/dom-sheet";
import { copyPicture, copyText, shareWithPicture } from "../../ui/export";
import { type DaySummary, dayPicture } from "./picture";
import { type Descriptions, remarksOn, scoreInWords } from "./results";

export function openShareSheet(date: string, days: Days, games: Descriptions): void {
  const summary = summaryOf(date, days, games);
  const text = `${linesOf(summary)}\n${sharedLink(sharedDayAddress(date, days[date]?.games ?? {}))}`;
  const field = element(
    "textarea",
    { readonly: true, rows: 7, "aria-label": t.days.shareTitle },
    text,
  );
  const outcome = element("p", { class: "muted", role: "status" });
  const preview = element("div", { class: "day-picture" });
  let picture: File | undefined;

  const copy = async () => fill(outcome, await copyText(text, () => field.select()));
  const canShare = "share" in navigator;
  const share = {
    label: t.share.share,
    isPrimary: true,
    run: () => shareWithPicture(text, picture, copy),
  };
  const actions: Action[] = [{ label: t.export.copy, isPrimary: !canShare, run: copy }];
  const row = actionRow(...actions, ...(canShare ? [share] : []));
  const sheet = openSheet(t.days.shareTitle, preview, field, row, outcome);
  dayPicture(summary, linesOf(summary)).then((made) => {
    if (!made || sheet.closed.aborted) return;
    picture = made.file;
    const run = async () => fill(outcome, await copyPicture(made.file));
    fill(preview, made.canvas, actionRow({ label: t.days.copyPicture, run }));
  });
}

function summaryOf(date: string, days: Days, games: Descriptions): DaySummary {
  const streak = streakOf(days, today(), currentZone());
  const results = gameNames.map((name) => {
    const result = days[date]?.games[name];
    if (!result) return { name, score: "–", stars: 0, remarks: "" };
    const remarks = [...remarksOn(result), ...(result.isLate ? [t.days.caughtUp] : [])].join(", ");
    return { name, score: scoreInWords(games[name], result), stars: result.stars ?? 0, remarks };
  });
  const heading = `${t.appName} · ${formatDate(date)}`;
  return { heading, results, streak: streak > 0 ? t.daily.streak(streak) : "" };
}

function linesOf({ heading, results, streak }: DaySummary): string {
  const lines = results.map(({ name, score, stars, remarks }) => {
    const parts = [
      titleOf(name),
      stars && "★".repeat(stars).padEnd(3, "☆"),
      score,
      remarks && `(${remarks})`,
    ];
    return parts.filter(Boolean).join(" ");
  });
  return [heading, ...lines, streak].filter(Boolean).join("\n");
}
