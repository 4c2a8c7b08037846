// Every challenge opened here, and the running score against each name.
import { asGameName, titleOf } from "../catalog";
import { nameOf } from "../play/race/verdict";
import { read } from "../storage/outbox";
import { races, runningScores, type StoredRace } from "../storage/races";
import { formatMoment, t } from "../text";
import { element } from "../ui/dom";
import { artFor } from "./art";
import { page } from "./dom-page";
import { keepFresh } from "./fresh";

export async function challengesScreen(signal: AbortSignal): Promise<HTMLElement> {
  const body = element("div", { class: "stack" });
  await keepFresh(body, content, signal);
  const screen = page(t.home.challenges, body);
  screen.classList.add("challenges");
  return screen;
}

async function content(): Promise<HTMLElement[]> {
  const stored = [...(await read((entries) => entries.all(races))).values()];
  const latestFirst = stored.filter(({ rival }) => rival).sort((one, other) => other.at - one.at);
  if (latestFirst.length === 0) return [element("p", { class: "muted" }, t.challenges.none)];
  const scores = runningScores(latestFirst).map((score) =>
    element(
      "p",
      { class: "running-score" },
      element("span", {}, nameOf(score)),
      " ",
      element("b", {}, t.challenges.score(score.won, score.lost, score.tied)),
    ),
  );
  const panel = element(
    "section",
    { class: "panel" },
    element("h2", {}, t.challenges.scores),
    ...scores,
  );
  return [...(scores.length > 0 ? [panel] : []), ...latestFirst.flatMap(rowOf)];
}

function rowOf({ game, rival, end, address, answer, at }: StoredRace): HTMLElement[] {
  const name = asGameName(game);
  if (!name) return [];
  const words = t.challenges;
  const status = [
    words.states[end?.outcome ?? "waiting"],
    end?.isChecked === false && words.isUnchecked,
  ];
  const lines = element(
    "p",
    {},
    element("b", {}, `${nameOf(rival)} · ${titleOf(name)}`),
    " ",
    element("span", { class: "status" }, status.filter(Boolean).join(" · ")),
    " ",
    element("small", { class: "muted" }, formatMoment(at)),
  );
  return [
    element("a", { class: `game-row ${name}`, href: `#${answer ?? address}` }, artFor(name), lines),
  ];
}
