// The campaign in the level browser: its twelve chapters, or the ten levels of one.
import type { SokobanLevel } from "#engine/sokoban";
import { presets } from "#presets/sokoban";
import { STAR, starRow } from "../../../play/result/dom-stars";
import { boardBests } from "../../../storage/boards";
import { readOrWarn } from "../../../storage/outbox";
import { button, type Child, element, icon } from "../../../ui/dom";
import { icons } from "../../../ui/icons";
import { chapterWords, levelName } from "../chapters";
import { campaign, chapterLevels, type Standing, standingOn, starsOn } from "../chapters/standing";
import { t } from "../text";
import { TileGrid } from "./grid";
import type { BrowserActions } from "./pages";
import { levelTile, picture } from "./tile";

/** The levels are built in, so they can be played even if storage cannot be read. */
function readBests() {
  return readOrWarn((entries) => boardBests(entries, "sokoban"));
}

export async function chaptersPage(actions: BrowserActions): Promise<Child[]> {
  const bests = await readBests();
  const rows = presets.chapters.map((levels, place) => {
    const chapter = place + 1;
    return button(
      { class: "item" },
      () => actions.showChapter(chapter),
      picture(levels.at(-1)?.board ?? "", chapter),
      captionOf(chapter),
      starTally(standingOn(levels, bests)),
    );
  });
  const whole = element("p", { class: "muted" }, t.chapters.standing(standingOn(campaign, bests)));
  return [whole, element("div", { class: "scrolls chapters" }, ...rows)];
}

export async function chapterPage(
  actions: BrowserActions,
  chapter: number,
  current: SokobanLevel,
): Promise<Child[]> {
  const [bests, levels] = [await readBests(), chapterLevels(chapter)];
  const playing = levels.findIndex(({ key }) => key === current.key);
  const start = playing >= 0 ? playing : levels.findIndex(({ key }) => !bests.has(key));
  const grid = new TileGrid(levels, Math.max(0, start), (level, place) => {
    const best = bests.get(level.key);
    const content = {
      title: `${level.number}. ${levelName(chapter, level.number)}`,
      detail: `${t.play.par} ${level.par}`,
      board: level.board,
      chapter,
      best,
      stars: best && starRow(starsOn(level, best)),
      isCurrent: place === playing,
    };
    return levelTile(content, () => actions.play(level.id));
  });
  const all = { class: "round", "aria-label": t.chapters.all };
  const head = element(
    "div",
    { class: "pack-head" },
    button(all, () => actions.showChapter(0), icon(icons.back)),
    captionOf(chapter),
    starTally(standingOn(levels, bests)),
  );
  return [head, grid.element];
}

function captionOf(chapter: number): HTMLElement {
  const { name, idea } = chapterWords(chapter);
  return element(
    "span",
    { class: "caption" },
    element("b", {}, `${chapter} · ${name}`),
    element("span", { class: "muted idea" }, idea),
  );
}

function starTally(standing: Standing): HTMLElement {
  const attributes = {
    class: standing.isCleared ? "star-tally cleared" : "star-tally",
    role: "img",
    "aria-label": t.chapters.standing(standing),
  };
  return element("span", attributes, icon(STAR), `${standing.stars}/${standing.mostStars}`);
}
