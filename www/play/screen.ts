// A game's screen, for playing or for watching a replay. It seats one table at a time.
import type { Point } from "../board/geometry";
import { dailyDateOf } from "../daily/calendar";
import type { GameName } from "../games";
import { goBack } from "../navigation";
import { PREFIX } from "../storage/local";
import { t } from "../text";
import { element } from "../ui/dom";
import { afterFrame } from "../ui/later";
import { isSheetOpen, sheetEvents } from "../ui/open-sheets";
import { announce } from "../ui/toast";
import { CardSlot } from "./card-slot";
import { Chrome } from "./chrome";
import { throwConfetti } from "./confetti";
import type { Card, GameModule, Tool } from "./contract";
import { Dealer } from "./dealer";
import type { Session } from "./session";
import { Stage } from "./stage";
import { menuTools, standardTools } from "./standard-tools";
import { type Room, Table } from "./table";
import { warmUp } from "./warm-up";

/** What a replay shows in place of the game's own controls. */
export interface Spectator {
  tools(): Tool[];
  card(): Card;
}

export class GameScreen implements Room {
  readonly root: HTMLElement;
  readonly tray = element("div", { class: "tray" });
  readonly dealer = new Dealer(this);
  spectator: Spectator | undefined;
  table: Table | undefined;
  readonly #chrome: Chrome;
  readonly #cardSlot: CardSlot;
  readonly #stage: Stage;
  #clockTimer: number | undefined;
  #isWatched = true;
  #isChromeBehind = false;
  readonly #catchUp = () => this.#isChromeBehind && this.#showChrome();

  constructor(
    readonly name: GameName,
    readonly module: GameModule,
    readonly signal: AbortSignal,
  ) {
    this.#chrome = new Chrome(t.games[name], {
      back: goBack,
      openModes: () => this.table?.view.openModes(),
      openMenu: () => import("./menu").then(({ openMenu }) => openMenu(this.#menu())),
    });
    this.#cardSlot = new CardSlot(signal);
    const { header, counters, toolbar } = this.#chrome;
    const cardSlot = this.#cardSlot.root;
    this.#stage = new Stage(cardSlot, (key, isRepeat) => this.#shortcut(key, isRepeat), signal);
    const parts = [header, counters, this.#stage.root, cardSlot, this.tray, toolbar.root];
    this.root = element("main", { class: `play ${name}` }, ...parts);
    this.root.classList.toggle("filled", module.fillsScreen === true);
    this.#listen();
    afterFrame(() => warmUp(module.practiceId).then(() => this.#stage.warmUp()));
  }

  get camera() {
    return this.#stage.camera;
  }

  get tools(): Room["tools"] {
    return standardTools(this);
  }

  /** Clears the table for another deal. `isDropped` means the player gave this one up. */
  seat(session: Session, isDropped = false): void {
    const lastSaved = this.table?.session;
    this.#leaveTable(isDropped);
    session.saveAsLatest(lastSaved);
    const table = new Table(this, session);
    this.table = table;
    this.root.classList.toggle("watching", table.isReplay);
    this.root.classList.toggle("taps-only", !table.view.controls.swipe);
    this.#stage.show(table.view, table.isReplay ? {} : table.view.controls);
    if (lastSaved) announce(table.view.subtitle());
    table.setWatched(this.#isWatched);
    this.#showChrome();
    this.#stage.redraw();
  }

  newGame(id?: string): void {
    if (this.table) this.dealer.newGame(id ?? this.table.view.nextId());
  }

  open(id: string): void {
    this.dealer.open(id);
  }

  refresh(): void {
    if (!this.#isChromeBehind) this.#showChrome();
    this.#stage.redraw();
  }

  refreshBoardFirst(): void {
    this.#isChromeBehind = true;
    this.#stage.redraw();
    afterFrame(this.#catchUp);
  }

  redraw(): void {
    this.#stage.redraw();
  }

  reveal(cell: Point, around?: number): void {
    this.#stage.reveal(cell, around);
  }

  celebrate(): void {
    afterFrame(() => throwConfetti(this.#stage.root));
  }

  #listen(): void {
    const { signal } = this;
    const checkWatched = () => this.#setWatched(!document.hidden && !isSheetOpen());
    const followOtherTab = ({ key }: StorageEvent) => {
      if (key === `${PREFIX}save.${this.table?.session.key}`) this.table?.followOtherTab();
    };
    document.addEventListener("visibilitychange", checkWatched, { signal });
    sheetEvents.addEventListener("change", checkWatched, { signal });
    addEventListener("pageshow", checkWatched, { signal });
    addEventListener("pagehide", () => this.#setWatched(false), { signal });
    addEventListener("storage", followOtherTab, { signal });
    // A button acts on the game as it is now, however soon after a move it is pressed.
    this.root.addEventListener("click", this.#catchUp, { capture: true });
    signal.addEventListener("abort", () => this.#leaveTable(false));
    this.#isWatched = !document.hidden && !isSheetOpen();
  }

  #setWatched(isWatched: boolean): void {
    if (isWatched === this.#isWatched) return;
    this.#isWatched = isWatched;
    this.#stage.cancelTouches();
    // A phone freezes a tab in the background, where it hears nothing of the others.
    if (isWatched) this.table?.followOtherTab();
    this.table?.setWatched(isWatched);
    this.refresh();
  }

  #leaveTable(isDropped: boolean): void {
    this.#stage.cancelTouches();
    clearTimeout(this.#clockTimer);
    this.table?.close(isDropped);
    this.table = undefined;
    this.tray.replaceChildren();
  }

  #showChrome(): void {
    this.#isChromeBehind = false;
    if (!this.table) return;
    const { view, said, session } = this.table;
    const lead = dailyDateOf(session.address) ? `${t.daily.label} · ` : "";
    this.#chrome.showSubtitle(lead + view.subtitle());
    this.#chrome.toolbar.show((this.spectator ?? view).tools());
    this.#cardSlot.show(this.spectator?.card() ?? said ?? view.card());
    this.#showCounters();
    this.#stage.relabelSoon();
  }

  /** A running clock needs only its text changed, once a second, and no frame drawn. */
  #showCounters(): void {
    const { table } = this;
    if (!table) return;
    this.#chrome.showCounters(table.view.counters());
    clearTimeout(this.#clockTimer);
    const isTicking = this.#isWatched && !table.view.isRealTime && !table.isReplay;
    if (!isTicking || !table.progress.isClockRunning) return;
    const showNextSecond = () => {
      table.readClock();
      this.#showCounters();
    };
    this.#clockTimer = window.setTimeout(showNextSecond, 1005 - (table.progress.clockMs % 1000));
  }

  #menu(): Tool[] {
    return this.table && !this.spectator ? menuTools(this, this.table) : [this.tools.help];
  }

  #shortcut(key: string, isRepeat: boolean): boolean {
    const shown = (this.spectator ?? this.table?.view)?.tools() ?? [];
    const hasKey = (candidate: Tool) => candidate.key === key;
    const tool = shown.find(hasKey) ?? this.#menu().find(hasKey);
    if (tool && !tool.isDisabled && (tool.repeats || !isRepeat)) tool.run(isRepeat);
    return tool !== undefined;
  }
}
