// Why a board was refused and where the trouble is, with any board that can stand in for it.
import { gameNames, loadGameWords } from "../catalog";
import { detailsOf } from "../errors";
import { explain, t } from "../text";
import { explainWhere } from "../text/trouble";
import { actionRow, element, fill } from "../ui/dom";
import "./refusal.css";

export async function refusal(error: unknown, open: (id: string) => void): Promise<HTMLElement> {
  const say = (text: string) => element("p", { class: "problem" }, text);
  try {
    // The board may be of any game.
    await Promise.all(gameNames.map(loadGameWords));
  } catch {
    return say(explain(error));
  }
  const id = detailsOf(error)?.equivalent;
  const offer = id && actionRow({ label: t.reading.playEquivalent, run: () => open(id) });
  return element("div", { class: "refusal" }, say(explainWhere(error)), offer);
}

export interface RefusalLine {
  readonly root: HTMLElement;
  show(error: unknown): Promise<void>;
}

/** Where a sheet shows a refusal. On a short screen the sheet scrolls to it. */
export function refusalLine(open: (id: string) => void): RefusalLine {
  const root = element("div", { role: "alert" });
  const show = async (error: unknown) => {
    fill(root, await refusal(error, open));
    root.scrollIntoView({ block: "nearest" });
  };
  return { root, show };
}
