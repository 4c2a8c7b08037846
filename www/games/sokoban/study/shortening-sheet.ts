// "Shorten this": what the solver can save on the game just won, and where.
import { sokobanLevel, sokobanSteps } from "#engine/sokoban";
import type { SokobanSaving } from "#full";
import type { Play } from "../../../play/contract";
import { explain } from "../../../text";
import { actionRow, type Child, element, fill } from "../../../ui/dom";
import { choices, problemLine } from "../../../ui/dom-controls";
import { openSheet } from "../../../ui/dom-sheet";
import { offerText } from "../../../ui/export";
import { ask } from "../../../worker/client";
import { picture } from "../packs/tile";
import { t } from "../text";
import type { Form } from "./moves-sheets";
import { watch } from "./solutions-sheet";
import { saveShortenings } from "./stores";

const FIRST_BUDGET_MS = 2000;
const LONGER_BUDGET_MS = 20_000;

type Fewest = "pushes" | "moves";

export function openShortening(play: Play): void {
  const fault = problemLine();
  const report = element("div", { class: "stack shortening", role: "status" });
  let asking = new AbortController();
  const shorten = async (fewest: Fewest, budgetMs = FIRST_BUDGET_MS) => {
    asking.abort();
    asking = new AbortController();
    const { signal } = asking;
    const bar = element("progress", { "aria-label": t.play.thinking });
    fill(report, element("p", {}, t.play.thinking), bar);
    fault.say("");
    const longer = () => shorten(fewest, LONGER_BUDGET_MS);
    const found = await search({ play, sheet, fault }, { fewest, budgetMs, signal, longer }).catch(
      (error) => fault.say(explain(error)),
    );
    if (!signal.aborted) fill(report, ...(found ?? []));
  };
  const { fewestOf, aims } = t.study;
  const options = (["pushes", "moves"] as const).map((aim) => [aim, aims[aim]] as const);
  const aim = choices(fewestOf, options, "pushes", shorten);
  const sheet = openSheet(t.sokoban.shorten, report, fault.root, aim);
  sheet.closed.addEventListener("abort", () => asking.abort());
  shorten("pushes");
}

interface Question {
  readonly fewest: Fewest;
  readonly budgetMs: number;
  readonly signal: AbortSignal;
  longer(): void;
}

async function search(form: Form, question: Question): Promise<Child[]> {
  const { play } = form;
  const { fewest, budgetMs, signal, longer } = question;
  const [level, own] = [sokobanLevel(play.game), sokobanSteps(play.game)];
  const { moves = 0, pushes = 0 } = play.game.measures();
  const options = { signal, budgetMs };
  const found = await ask("improveSokoban", [level.board, own, fewest, budgetMs], options);
  if (!found || play.closed.aborted) return [];
  const shorter = await ask("sokobanCompare", [play.game, found.moves], { signal });
  if (!shorter || play.closed.aborted) return [];

  const words = t.study;
  const proof = found.optimal && element("p", { class: "muted" }, words.proved[fewest]);
  const canGoOn = !found.optimal && budgetMs < LONGER_BUDGET_MS;
  const thinkLonger = canGoOn ? [{ label: words.thinkLonger, run: longer }] : [];
  if (shorter.moves === moves && shorter.pushes === pushes) {
    const title = element("b", {}, found.optimal ? words.unbeaten : words.noneFound);
    return [title, proof, actionRow(...thinkLonger)];
  }
  saveShortenings(level.key, [found.moves]);
  play.noteHelp();
  return [
    element("b", {}, words.saves(moves - shorter.moves, pushes - shorter.pushes)),
    element("p", {}, t.sokoban.tally(shorter.moves, shorter.pushes), " ", words.recordStays),
    proof,
    ...shorter.savings.map((saving) => savingRow(saving, level.chapter)),
    actionRow(
      ...thinkLonger,
      { label: words.copy, run: () => offerText(t.sokoban.copyMoves, found.moves) },
      { label: words.watch, isPrimary: true, run: () => watch(form, found.moves) },
    ),
  ];
}

function savingRow(saving: SokobanSaving, chapter: number): HTMLElement {
  const { board, firstMove, lastMove, moves, pushes } = saving;
  const stretch = element("b", {}, t.study.stretch(firstMove, lastMove));
  const words = element("p", {}, stretch, " ", t.study.saves(moves, pushes));
  return element("div", { class: "study" }, picture(board, chapter), words);
}
