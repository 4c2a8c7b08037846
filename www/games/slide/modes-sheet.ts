// The sheet behind the subtitle: a size and a shuffle, or a typed board.
import { Game, modeOf, type SlideView } from "#engine/slide";
import { presets } from "#presets/slide";
import type { Play } from "../../play/contract";
import { playBoard } from "../../play/game-opener";
import { refusalLine } from "../../play/refusal";
import { withGame } from "../../play/with-game";
import { t } from "../../text";
import { choices, slider } from "../../ui/controls";
import { actionRow, element, fill } from "../../ui/dom";
import { openSheet } from "../../ui/sheet";
import { waitFor } from "../../ui/waiting";
import { ask } from "../../worker/client";
import description from "./describe";
import { chosenMode } from "./stores";

const SIDES = { min: presets.shortestSide, max: presets.longestSide };

export function openModes(play: Play, current: SlideView): void {
  const mode = { width: current.width, height: current.height, isGentle: current.isGentle };
  const shuffles = [
    [true, t.slide.gentle],
    [false, t.slide.full],
  ] as const;
  const start = () => {
    sheet.close();
    const id = `slide?size=${mode.width}x${mode.height}&shuffle=${mode.isGentle ? "gentle" : "full"}`;
    chosenMode.set(withGame(new Game(id), modeOf));
    play.newGame(id);
  };
  const type = () => {
    sheet.close();
    openTyping(play);
  };
  const sheet = openSheet(
    t.slide.newPuzzle,
    choices(t.slide.shuffle, shuffles, mode.isGentle, (isGentle) => {
      mode.isGentle = isGentle;
    }),
    ...sizeControls(mode),
    actionRow(
      { label: t.slide.typeBoard, run: type },
      { label: t.slide.start, isPrimary: true, run: start },
    ),
  );
}

/** Chips for the usual squares and sliders for the rest, each kept true to the other. */
function sizeControls(size: { width: number; height: number }): HTMLElement[] {
  const [chips, sliders] = [element("div"), element("div")];
  const showChips = () => {
    const squares = presets.squares.map(
      (side) => [side, description.modeName(`${side}x${side}`)] as const,
    );
    const chosen = size.width === size.height ? size.width : undefined;
    const choose = (side: number) => {
      Object.assign(size, { width: side, height: side });
      showSliders();
    };
    fill(chips, choices(t.slide.size, squares, chosen, choose));
  };
  const sliderFor = (side: "width" | "height") =>
    slider(t.slide[side], { ...SIDES, value: size[side] }, (cells) => {
      size[side] = cells;
      showChips();
    });
  const showSliders = () => fill(sliders, sliderFor("width"), sliderFor("height"));
  showChips();
  showSliders();
  return [chips, sliders];
}

function openTyping(play: Play): void {
  const box = element("textarea", {
    rows: 4,
    "aria-label": t.slide.typeBoard,
    placeholder: "1 2 3\n4 0 6\n7 5 8",
  });
  const begin = (id: string) => {
    sheet.close();
    if (id.startsWith("slide?")) play.newGame(id);
    else playBoard(id);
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
    t.slide.typeBoard,
    element("p", { class: "muted" }, t.slide.howToType),
    box,
    refused.root,
    actionRow({ label: t.slide.start, isPrimary: true, run: start }),
  );
}
