// The packs in the level browser: the list of them, or the levels of one.

import { actionRow, button, type Child, element, fill, icon } from "../../../ui/dom";
import { filePicker } from "../../../ui/dom-controls";
import { icons } from "../../../ui/icons";
import { PastedText } from "../../../ui/opened-files";
import { t } from "../text";
import { TileGrid } from "./grid";
import { idOf, listPacks, type Pack, solvedLevels, titleOf } from "./library";
import type { Cover, Level } from "./stores";
import { levelTile, picture } from "./tile";

/** A pack with more levels than this gets a search field. */
const MOST_WITHOUT_SEARCH = 12;

/** What the pages ask of the browser around them. */
export interface BrowserActions {
  play(id: string): void;
  /** 0 shows them all. */
  showChapter(chapter: number): void;
  showLibrary(): void;
  openPack(key: string): void;
  importFiles(files: File[]): void;
  export(pack: Pack): void;
  remove(pack: Pack): void;
}

export async function libraryPage(actions: BrowserActions): Promise<Child[]> {
  const solved = await solvedLevels();
  const rows = (await listPacks()).map(({ key, cover }) => {
    const open = () => actions.openPack(key);
    return button({ class: "item" }, open, picture(cover.firstBoard), caption(cover, solved));
  });
  const about = element("p", { class: "muted" }, t.packs.about);
  const list = element("div", { class: "scrolls" }, ...rows);
  return [rows.length > 0 ? list : about, ...importControls(actions)];
}

function importControls(actions: BrowserActions): HTMLElement[] {
  const { pasteHere, chooseFiles, importText } = t.packs;
  const pasted = element("textarea", { rows: 2, "aria-label": pasteHere, placeholder: pasteHere });
  const run = () =>
    pasted.value ? actions.importFiles([new PastedText(pasted.value)]) : pasted.focus();
  const picker = filePicker(chooseFiles, actions.importFiles);
  picker.querySelector("input")?.setAttribute("multiple", "");
  picker.querySelector("button")?.classList.add("primary");
  const buttons = actionRow({ label: importText, run });
  buttons.prepend(picker);
  return [pasted, buttons];
}

/** `playing` is the index of the level on the board, or -1. */
export async function packPage(
  actions: BrowserActions,
  pack: Pack,
  playing: number,
): Promise<Child[]> {
  const solved = await solvedLevels();
  const firstUnsolved = pack.cover.boardKeys.findIndex((key) => !solved.has(key));
  const entries = [...pack.levels.entries()];
  const holder = element("div", { class: "holder" });
  const show = (shown: typeof entries, start: number) => {
    const grid = new TileGrid(shown, start, ([index, level]) => {
      const { author: detail, board } = level;
      const best = solved.get(pack.cover.boardKeys[index] ?? "");
      const content = {
        title: titleOf(level, index),
        detail,
        board,
        best,
        isCurrent: index === playing,
      };
      return levelTile(content, () => actions.play(idOf(pack, level, index)));
    });
    fill(
      holder,
      shown.length > 0 ? grid.element : element("p", { role: "status" }, t.packs.noMatch),
    );
  };
  show(entries, Math.max(0, playing >= 0 ? playing : firstUnsolved));

  const { find } = t.packs;
  const search = element("input", { type: "search", "aria-label": find, placeholder: find });
  search.addEventListener("input", () => show(matching(entries, search.value), 0));
  return [packHead(actions, pack, solved), entries.length > MOST_WITHOUT_SEARCH && search, holder];
}

function matching(entries: [number, Level][], query: string): [number, Level][] {
  const wanted = query.trim().toLowerCase();
  return entries.filter(([index, level]) => {
    const words = `${titleOf(level, index)}\n${level.author}`.toLowerCase();
    return String(index + 1) === wanted || words.includes(wanted);
  });
}

function packHead(
  actions: BrowserActions,
  pack: Pack,
  solved: ReadonlyMap<string, unknown>,
): HTMLElement {
  return element(
    "div",
    { class: "pack-head" },
    button({ class: "round", "aria-label": t.back }, actions.showLibrary, icon(icons.back)),
    caption(pack.cover, solved),
    button({ class: "tool" }, () => actions.export(pack), icon(icons.share), t.packs.export),
    button({ class: "tool" }, () => actions.remove(pack), icon(icons.bin), t.packs.remove),
  );
}

function caption({ title, boardKeys }: Cover, solved: ReadonlyMap<string, unknown>): HTMLElement {
  const count = boardKeys.filter((key) => solved.has(key)).length;
  const progress = element("small", { class: "muted" }, t.packs.progress(count, boardKeys.length));
  return element("span", { class: "caption" }, element("b", {}, title), progress);
}
