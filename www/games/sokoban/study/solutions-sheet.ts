// Every solution known for a level: the player's, the solver's shortenings, and its file's.
import { sokobanLevel } from "#engine/sokoban";
import type { SokobanSolution } from "#full";
import type { Play } from "../../../play/contract";
import { read } from "../../../storage/outbox";
import { explain } from "../../../text";
import { actionRow, element } from "../../../ui/dom";
import { problemLine } from "../../../ui/dom-controls";
import { openSheet } from "../../../ui/dom-sheet";
import { offerText } from "../../../ui/export";
import { waitFor } from "../../../ui/waiting";
import { ask } from "../../../worker/client";
import { placeOf } from "../packs/library";
import { solutions } from "../solutions";
import { t } from "../text";
import { type Form, withMoves } from "./moves-sheets";
import { shortenings } from "./stores";
import { watchReplay } from "./watch-replay";

/** Beyond these, a file's solutions are in its export. */
const MOST_FROM_FILE = 12;

interface Listed extends SokobanSolution {
  readonly label: string;
  /** The player did not find it alone. */
  readonly isHelp: boolean;
}

export async function openSolutions(play: Play): Promise<void> {
  const fault = problemLine();
  const found = await waitFor(listSolutions(play)).catch((error) => fault.say(explain(error)));
  if (play.closed.aborted) return;
  const rows = (found ?? []).map(({ label, lurd, moves, pushes, isHelp }) => {
    const showing = (show: () => void) => () => {
      const showAsHelp = () => {
        play.noteHelp();
        show();
      };
      if (isHelp) play.offerHelp(showAsHelp);
      else show();
    };
    const words = element("p", {}, element("b", {}, label), " ", t.sokoban.tally(moves, pushes));
    const actions = actionRow(
      { label: t.study.copy, run: showing(() => offerText(t.sokoban.copyMoves, lurd)) },
      {
        label: t.study.watch,
        isPrimary: true,
        run: showing(() => watch({ play, sheet, fault }, lurd)),
      },
    );
    return element("div", { class: "study", role: "group", "aria-label": label }, words, actions);
  });
  const about = found && (rows.length > 0 ? t.study.aboutWatching : t.study.noSolutions);
  const note = element("p", { class: "muted" }, about ?? "");
  const sheet = openSheet(t.sokoban.solutions, ...rows, note, fault.root);
}

export function watch(form: Form, lurd: string): Promise<void> {
  return withMoves(form, lurd, (moves) => watchReplay(form.play.game.id(), moves));
}

async function listSolutions(play: Play): Promise<Listed[]> {
  const level = sokobanLevel(play.game);
  const [own, shortened] = await read((entries) =>
    Promise.all([entries.get(solutions, level.key), entries.get(shortenings, level.key)]),
  );
  const [pack, index] = (await placeOf(level)) ?? [];
  const inFile =
    pack?.levels[index ?? 0]?.solutions ?? (level.givenSolution ? [level.givenSolution] : []);
  // Alone in its group, each of the file's is its group's best.
  const groups = [own?.lurds, shortened].map((lurds) => lurds?.join("\n") ?? "");
  const asked = [...groups, ...inFile.slice(0, MOST_FROM_FILE)];
  const [ours = [], solvers = [], ...files] = (await ask("sokobanBestSolutions", [asked])) ?? [];

  const words = t.study;
  const ownLabels = ours.length > 1 ? [words.fewestPushes, words.fewestMoves] : [words.yourBest];
  const ownLabel = (place: number) =>
    own?.isAssisted ? words.withHelp : (ownLabels[place] ?? words.yourBest);
  return [
    ...ours.map((solution, place) => ({
      ...solution,
      label: ownLabel(place),
      isHelp: own?.isAssisted === true,
    })),
    ...solvers.map((solution) => ({ ...solution, label: words.shortened, isHelp: true })),
    ...files.flat().map((solution) => ({ ...solution, label: words.fromFile, isHelp: true })),
  ];
}
