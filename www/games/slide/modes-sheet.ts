// The sheet behind the subtitle: a size and a shuffle, or a typed board.
import { presets } from "#presets/slide";
import { playBoard } from "../../links/board-link";
import type { Play } from "../../play/contract";
import { refusalLine } from "../../play/refusal";
import { actionRow, element, fill } from "../../ui/dom";
import { choices, slider } from "../../ui/dom-controls";
import { openSheet } from "../../ui/dom-sheet";
import { waitFor } from "../../ui/waiting";
import { ask } from "../../worker/client";
import { modeOfPlay, SIDES, sizeName, startMode } from "./modes";
import { t } from "./text";

export function openModes(play: Play): void {
  const mode = modeOfPlay(play);
  const shuffles = [
    ["gentle", t.slide.kinds.gentle],
    ["full", t.slideModes.full],
    ["relay", t.slide.kinds.relay],
  ] as const;
  const about = element(
    "p",
    { class: "muted", hidden: mode.kind !== "relay" },
    t.slideModes.aboutRelay,
  );
  const start = () => {
    sheet.close();
    startMode(play, mode);
  };
  const type = () => {
    sheet.close();
    openTyping();
  };
  const sheet = openSheet(
    t.play.modes,
    choices(t.slideModes.shuffle, shuffles, mode.kind, (kind) => {
      mode.kind = kind;
      about.hidden = kind !== "relay";
    }),
    about,
    ...sizeControls(mode),
    actionRow(
      { label: t.slideModes.typeBoard, run: type },
      { label: t.slideModes.start, isPrimary: true, run: start },
    ),
  );
}

/** Chips for the usual squares and sliders for the rest, each kept true to the other. */
function sizeControls(size: { width: number; height: number }): HTMLElement[] {
  const [chips, sliders] = [element("div"), element("div")];
  const showChips = () => {
    const squares = presets.squares.map(
      (side) => [side, sizeName({ width: side, height: side })] as const,
    );
    const chosen = size.width === size.height ? size.width : undefined;
    const choose = (side: number) => {
      Object.assign(size, { width: side, height: side });
      showSliders();
    };
    fill(chips, choices(t.slideModes.size, squares, chosen, choose));
  };
  const sliderFor = (side: "width" | "height") =>
    slider(t.slideModes[side], { ...SIDES, value: size[side] }, (cells) => {
      size[side] = cells;
      showChips();
    });
  const showSliders = () => fill(sliders, sliderFor("width"), sliderFor("height"));
  showChips();
  showSliders();
  return [chips, sliders];
}

function openTyping(): void {
  const box = element("textarea", {
    rows: 4,
    "aria-label": t.slideModes.typeBoard,
    placeholder: "1 2 3\n4 0 6\n7 5 8",
  });
  const begin = (id: string) => {
    sheet.close();
    playBoard(id);
  };
  const refused = refusalLine(begin);
  const start = async () => {
    try {
      const id = await waitFor(ask("readBoardText", [box.value], { signal: sheet.closed }));
      if (id !== undefined) begin(id);
    } catch (error) {
      await refused.show(error);
    }
  };
  const sheet = openSheet(
    t.slideModes.typeBoard,
    element("p", { class: "muted" }, t.slideModes.howToType),
    box,
    refused.root,
    actionRow({ label: t.slideModes.start, isPrimary: true, run: start }),
  );
}
