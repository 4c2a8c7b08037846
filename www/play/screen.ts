// A game's screen. It shows one activity at a time: its board, and all that stands round it.
import { type GameName, titleOf } from "../catalog";
import { canGoBack, goBack } from "../links/navigation";
import { settings } from "../settings";
import { t } from "../text";
import { cue } from "../ui/cues";
import { element, fill } from "../ui/dom";
import { isAwake } from "../ui/embedding";
import { icons } from "../ui/icons";
import { afterFrame } from "../ui/later";
import { isSheetOpen, sheetEvents } from "../ui/open-sheets";
import { markStale, onStale } from "../ui/stale";
import { announce } from "../ui/toast";
import { whenLoaded } from "../ui/waiting";
import { BoardView } from "./board-view";
import { CardSlot } from "./card-slot";
import type { Activity, Attention, GameModule, Tool } from "./contract";
import { Cover } from "./cover";
import { ScreenControls } from "./screen-controls";
import { warmUp } from "./warm-up";

const hasRoomForMenu = matchMedia("(min-height: 760px) and (min-aspect-ratio: 5 / 4)");

export class GameScreen {
  readonly root: HTMLElement;
  readonly view: BoardView;
  readonly #tray = element("div", { class: "tray" });
  readonly #controls: ScreenControls;
  readonly #cardSlot: CardSlot;
  #activity: Activity | undefined;
  readonly #panelSlot = element("div", { class: "panel-slot" });
  readonly #cover = new Cover();
  #attention = currentAttention();
  #isStale = false;
  readonly #openMenu = () =>
    whenLoaded(import("./menu"), this.signal, ({ openMenu }) => openMenu(this.#menu()));
  readonly #updateIfStale = () => this.#isStale && this.#update();

  constructor(
    readonly name: GameName,
    readonly module: GameModule,
    readonly signal: AbortSignal,
  ) {
    this.#controls = new ScreenControls(titleOf(name), {
      back: goBack,
      openModes: () => this.#activity?.openModes?.(),
      openMenu: this.#openMenu,
    });
    this.#cardSlot = new CardSlot(signal);
    const { header, counters, toolbar, panelMenu, sideMenu } = this.#controls;
    const cardSlot = this.#cardSlot.root;
    this.view = new BoardView(cardSlot, (key, isRepeat) => this.#shortcut(key, isRepeat), signal);
    const parts = [
      header,
      counters,
      this.view.root,
      this.#cover.root,
      cardSlot,
      this.#tray,
      this.#panelSlot,
      panelMenu,
      toolbar.root,
      sideMenu.root,
    ];
    this.root = element("main", { class: `play ${name}` }, ...parts);
    this.root.classList.toggle("filled", module.fillsScreen === true);
    this.#listen();
    afterFrame(() => warmUp(module).then(() => this.view.warmUp()));
  }

  get helpTool(): Tool {
    const run = () =>
      whenLoaded(import("./menu"), this.signal, ({ openHelp }) => openHelp(this.name, this.signal));
    return { label: t.play.howToPlay, icon: icons.help, key: "?", run };
  }

  /** Closes the present activity, and only then starts the next. */
  show(start: () => Activity): void {
    const isFirst = this.#activity === undefined;
    this.#closeActivity();
    const activity = start();
    this.#activity = activity;
    this.root.classList.toggle("taps-only", !activity.controls.swipe);
    fill(this.#tray, ...(activity.tray ?? []));
    this.view.show(activity);
    if (!isFirst) announce(activity.subtitle());
    activity.setAttention(this.#attention);
    // What hides the board comes with it. The buttons can follow a frame later.
    activity.update?.();
    this.#showPanel(activity.panel?.());
    this.#cover.show(activity.cover?.());
    if (isFirst) this.#update();
    else this.updateCounters();
    markStale();
  }

  /** For a running clock, which needs its text changed and no frame drawn. */
  updateCounters(): void {
    if (this.#activity) this.#controls.showCounters(this.#activity.counters());
  }

  markEnd(isWon: boolean): void {
    // The card speaks now, and what was said of the move before no longer holds.
    announce("");
    cue(isWon ? "win" : "lose");
    if (isWon)
      afterFrame(() =>
        import("./confetti").then(({ throwConfetti }) => throwConfetti(this.view.root)),
      );
  }

  #listen(): void {
    const { signal } = this;
    const checkAttention = () => this.#setAttention(currentAttention());
    document.addEventListener("visibilitychange", checkAttention, { signal });
    sheetEvents.addEventListener("change", checkAttention, { signal });
    addEventListener("pageshow", checkAttention, { signal });
    addEventListener("pagehide", () => this.#setAttention("away"), { signal });
    // The board is drawn first, and the rest follows once that frame is out.
    onStale(() => {
      this.#isStale = true;
      this.view.redraw();
      afterFrame(this.#updateIfStale);
    }, signal);
    // A button acts on the game as it is now, however soon after a move it is pressed.
    this.root.addEventListener("click", this.#updateIfStale, { capture: true });
    signal.addEventListener("abort", () => this.#closeActivity());
  }

  #setAttention(attention: Attention): void {
    if (attention === this.#attention) return;
    this.#attention = attention;
    this.view.cancelTouches();
    this.#activity?.setAttention(attention);
    // The cover must not wait for a frame, which a hidden page never has.
    this.#update();
    this.view.redraw();
  }

  #closeActivity(): void {
    this.view.cancelTouches();
    this.#activity?.close();
    this.#activity = undefined;
  }

  #update(): void {
    this.#isStale = false;
    const activity = this.#activity;
    if (!activity) return;
    activity.update?.();
    this.#controls.showSubtitle(activity.subtitle(), activity.openModes !== undefined);
    const menu = { label: t.play.menu, icon: icons.more, run: this.#openMenu };
    this.#controls.toolbar.show([...activity.tools(), menu]);
    this.#controls.sideMenu.show(hasRoomForMenu.matches ? this.#menu() : []);
    this.root.classList.toggle("left-handed", settings.leftHanded.get());
    this.#controls.showPause(activity.pauseTool?.());
    this.#controls.showProgress(activity.thinkingProgress?.());
    this.#controls.showBar(activity.bar?.());
    this.#showPanel(activity.panel?.());
    this.#cover.show(activity.cover?.());
    this.updateCounters();
    const card = activity.card();
    this.#cardSlot.show(card);
    if (card) this.#cardSlot.keepClearOf(this.view.areasInUse());
    this.view.relabelSoon();
  }

  /** A panel lies over the toolbar and the card's strip, and leaves the board as it is. */
  #showPanel(panel: HTMLElement | undefined): void {
    if (panel === (this.#panelSlot.firstChild ?? undefined)) return;
    const hadFocus = this.#panelSlot.contains(document.activeElement);
    fill(this.#panelSlot, panel);
    this.root.classList.toggle("has-panel", panel !== undefined);
    if (panel && isAwake()) panel.focus({ preventScroll: true });
    else if (hadFocus) this.root.querySelector("h1")?.focus();
  }

  #menu(): Tool[] {
    const back = canGoBack() ? [{ label: t.back, icon: icons.back, run: goBack }] : [];
    return [...(this.#activity?.menu?.() ?? [this.helpTool]), ...back];
  }

  #shortcut(key: string, isRepeat: boolean): boolean {
    const hasKey = (candidate: Tool) => candidate.key === key;
    const shown = [...(this.#activity?.tools() ?? []), this.#activity?.pauseTool?.() ?? []].flat();
    const tool = shown.find(hasKey) ?? this.#menu().find(hasKey);
    if (tool && !tool.isDisabled && (tool.repeats || !isRepeat)) tool.run(isRepeat);
    return tool !== undefined;
  }
}

function currentAttention(): Attention {
  if (document.hidden) return "away";
  return isSheetOpen() ? "sheet" : "board";
}
