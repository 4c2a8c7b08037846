// Brings a game's review to the screen on which it is being watched.
import type { Game, Mark } from "#full";
import { failureCard } from "../play/failure-card";
import { loadLearning } from "../play/learning";
import type { GameScreen } from "../play/screen";
import type { Watching } from "../play/watching";
import { withGame } from "../play/with-game";
import { t } from "../text";
import { afterFrame } from "../ui/later";
import { ask } from "../worker/client";

const BUDGET_MS = 3000;

/** Kept with this step of the history, so that Back and a reload return to it. */
export function rememberMark(mark: Mark | undefined): void {
  history.replaceState({ ...history.state, mark: mark?.entries }, "");
}

export function hasRememberedMark(): boolean {
  return history.state?.mark !== undefined;
}

/** @param isAwaited The game stands still until the review opens it at a mark. */
export async function bringReview(
  screen: GameScreen,
  watching: Watching,
  load: () => Game,
  isAwaited: boolean,
): Promise<void> {
  const { name, signal } = screen;
  if (isAwaited) watching.say({ title: t.watch.reviewing });
  // The solvers must not hold up the first frame.
  await new Promise<void>(afterFrame);
  if (signal.aborted) return;
  try {
    const options = { signal, budgetMs: BUDGET_MS };
    const asking = withGame(load(), (game) => ask("reviewOf", [game, BUDGET_MS], options));
    const [review, learning] = await Promise.all([asking, loadLearning(name)]);
    if (signal.aborted) return;
    if (!review || !learning) return watching.say(undefined);
    watching.showReview(review, learning);
    const { marks, decisive } = review;
    const remembered = marks.find(({ entries }) => entries === history.state?.mark);
    const [costliest] = marks.toSorted((one, other) => other.cost - one.cost);
    const opening = remembered ?? marks[decisive ?? -1] ?? costliest;
    if (isAwaited && opening && !watching.isTakenOver) watching.openMark(opening);
  } catch (error) {
    // The game can be watched all the same, so only a player who waits is told.
    const retry = () => bringReview(screen, watching, load, isAwaited);
    if (isAwaited && !signal.aborted) watching.say(failureCard(error, retry));
  }
}
