// The sheet of what speed solvers want.
import type { Details } from "#full";
import type { Play } from "../../../play/contract";
import type { Setting } from "../../../settings";
import { explain } from "../../../text";
import { actionRow, element } from "../../../ui/dom";
import { choices, problemLine, toggle } from "../../../ui/dom-controls";
import { openSheet } from "../../../ui/dom-sheet";
import { offerText } from "../../../ui/export";
import { toast } from "../../../ui/toast";
import { waitFor } from "../../../ui/waiting";
import { ask } from "../../../worker/client";
import type { SlideBoard } from "../board";
import { wantsAnimation, wantsFollowing, wantsTimer } from "../stores";
import { t } from "../text";

export function openSpeed(play: Play, { appearance }: SlideBoard): void {
  const words = t.speed;
  const switchFor = (label: string, setting: Setting<boolean>) =>
    toggle(label, setting.get(), setting.set);
  const colours = [
    [appearance.isPlain ? "lake" : appearance.name, t.slide.picture],
    ["numbers", words.byRow],
    ["fringes", words.byFringe],
  ] as const;
  const copy = async () => {
    try {
      const moves = await waitFor(ask("slideWriteMoves", [play.game], { signal: sheet.closed }));
      if (moves === "") toast(words.noMovesYet);
      if (!moves) return;
      sheet.close();
      offerText(words.yourMoves, moves);
    } catch (error) {
      toast(explain(error));
    }
  };
  const paste = () => {
    sheet.close();
    openPasting(play);
  };
  const sheet = openSheet(
    t.slide.speed,
    switchFor(words.timer, wantsTimer),
    switchFor(words.animation, wantsAnimation),
    switchFor(words.following, wantsFollowing),
    element("p", { class: "muted" }, words.aboutFollowing),
    choices(words.colours, colours, appearance.name, (name) => appearance.choose(name)),
    actionRow({ label: words.copyMoves, run: copy }, { label: words.pasteMoves, run: paste }),
  );
}

function openPasting(play: Play): void {
  const words = t.speed;
  const box = element("textarea", {
    rows: 4,
    "aria-label": words.pasteMoves,
    placeholder: "R2D3LU",
  });
  const problem = problemLine();
  const run = async () => {
    try {
      const moves = await waitFor(
        ask("slideReadMoves", [play.game, box.value], { signal: sheet.closed }),
      );
      if (!moves) return;
      sheet.close();
      play.restartWith(moves);
    } catch (error) {
      problem.say(faultInMoves(error));
    }
  };
  const sheet = openSheet(
    words.pasteMoves,
    element("p", { class: "muted" }, words.aboutMoves),
    box,
    problem.root,
    actionRow({ label: words.playMoves, isPrimary: true, run }),
  );
}

function faultInMoves(error: unknown): string {
  const { text, found } = (error as { details?: Details }).details ?? {};
  if (text === undefined) return explain(error);
  return found === undefined ? t.speed.notAMove(text) : t.speed.impossible(found, text);
}
