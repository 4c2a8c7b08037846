// The sheet for choosing what to play, and for bringing packs in and out.
import "./packs.css";
import type { SokobanLevel } from "#engine/sokoban";
import { playBoard } from "../../../links/board-link";
import { explain } from "../../../text";
import { releaseCanvasesIn } from "../../../ui/canvas";
import { actionRow, type Child, element, fill } from "../../../ui/dom";
import { choices } from "../../../ui/dom-controls";
import { openSheet, type Sheet } from "../../../ui/dom-sheet";
import { LatestRequest } from "../../../ui/latest";
import { acceptDropsAndPastes } from "../../../ui/opened-files";
import { toast } from "../../../ui/toast";
import { waitFor } from "../../../ui/waiting";
import { draftKeyOf } from "../draft-key";
import { ownLevelsPage } from "../editor/own-levels";
import { quickPlay } from "../quick-play";
import { t } from "../text";
import { chapterPage, chaptersPage } from "./campaign-pages";
import { loadPack, type Pack, placeOf, removePack, storePack } from "./library";
import { type BrowserActions, libraryPage, packPage } from "./pages";
import { exportPack, type Imported, importFile } from "./transfer";

const TABS = ["campaign", "quickPlay", "packs", "make"] as const;
type Tab = (typeof TABS)[number];

/** It opens where the current level is, or on all the chapters. Files are imported at once. */
export function openLevelBrowser(
  open: (id: string) => void,
  current: SokobanLevel,
  start: File[] | "chapters" = [],
): void {
  const browser = new LevelBrowser(open, current);
  if (start === "chapters") browser.showChapter(0);
  else if (start.length > 0) browser.importFiles(start);
  else browser.showCurrent();
}

class LevelBrowser implements BrowserActions {
  readonly #sheet: Sheet;
  readonly #report = element("div", { class: "report", role: "status" });
  readonly #page = element("div", { class: "holder" });
  readonly #tabs: HTMLElement;
  /** A slow page must not replace one that was asked for later. */
  readonly #asked = new LatestRequest();

  constructor(
    private readonly open: (id: string) => void,
    private readonly current: SokobanLevel,
  ) {
    const names = { campaign: t.sokoban.modes.campaign, ...t.packs };
    const options = TABS.map((tab) => [tab, names[tab]] as const);
    this.#tabs = choices(t.sokoban.levels, options, undefined, (tab) => this.#showTab(tab));
    this.#tabs.querySelector("legend")?.classList.add("unseen");
    this.#sheet = openSheet(t.sokoban.levels, this.#report, this.#page, this.#tabs);
    this.#sheet.body.classList.add("levels");
    acceptDropsAndPastes(this.importFiles, this.#sheet.closed);
  }

  showCurrent(): void {
    const { mode, pack } = this.current;
    if (mode !== "custom" && pack === "") {
      this.#showTab(mode === "campaign" ? "campaign" : "quickPlay");
      return;
    }
    if (draftKeyOf(this.current)) {
      this.#showTab("make");
      return;
    }
    this.#show("packs", async () => {
      const place = await placeOf(this.current);
      return place ? packPage(this, ...place) : libraryPage(this);
    });
  }

  readonly play = (id: string): void => {
    this.#sheet.close();
    this.open(id);
  };

  showChapter(chapter: number): Promise<void> {
    return this.#show("campaign", () =>
      chapter > 0 ? chapterPage(this, chapter, this.current) : chaptersPage(this),
    );
  }

  readonly showLibrary = (): void => this.#showTab("packs");

  openPack(key: string): void {
    this.#show("packs", async () => {
      const pack = await loadPack(key);
      return pack ? packPage(this, pack, -1) : libraryPage(this);
    });
  }

  readonly importFiles = async (files: File[]): Promise<void> => {
    const overtaken = this.#asked.begin();
    fill(this.#report, element("p", {}, t.packs.reading));
    const results: Imported[] = [];
    for (const file of files) results.push(await importFile(file));
    const address = results.length === 1 && results[0]?.address;
    if (address && !this.#sheet.closed.aborted) {
      this.#sheet.close();
      return playBoard(address);
    }
    const only = results.length === 1 ? results[0]?.pack : undefined;
    // After a failure the list of packs stays as it is, with any pasted text still there to mend.
    const isUnchanged = results.every(({ pack }) => !pack) && this.#page.hasChildNodes();
    if (!overtaken.aborted && !isUnchanged) {
      await this.#show("packs", () => (only ? packPage(this, only, -1) : libraryPage(this)));
    }
    fill(this.#report, ...results.map(({ report }) => report));
  };

  export(pack: Pack): void {
    exportPack(pack).catch((error: unknown) => toast(explain(error)));
  }

  async remove(pack: Pack): Promise<void> {
    const tell = (error: unknown) => toast(explain(error));
    await removePack(pack.key).then(async (removed = pack) => {
      const run = () => storePack(removed).then(this.showLibrary, tell);
      await this.#show("packs", () => libraryPage(this));
      toast(t.packs.removed, { label: t.play.undo, run });
    }, tell);
  }

  #showTab(tab: Tab): void {
    if (tab === "campaign") {
      this.showChapter(this.current.chapter);
      return;
    }
    const pages = {
      make: ownLevelsPage,
      quickPlay: () => [quickPlay(this.play)],
      packs: () => libraryPage(this),
    };
    this.#show(tab, pages[tab]);
  }

  async #show(tab: Tab, build: () => Child[] | Promise<Child[]>): Promise<void> {
    const overtaken = this.#asked.begin();
    const radio = this.#tabs.querySelectorAll("input")[TABS.indexOf(tab)];
    if (radio) radio.checked = true;
    const content = await waitFor((async () => build())()).catch((error: unknown) => [
      element("p", { class: "problem", role: "alert" }, explain(error)),
      actionRow({ label: t.problem.tryAgain, run: () => this.#show(tab, build) }),
    ]);
    if (overtaken.aborted) return;
    if (this.#page.contains(document.activeElement)) this.#sheet.body.focus();
    fill(this.#report);
    releaseCanvasesIn(this.#page);
    fill(this.#page, ...content);
  }
}
