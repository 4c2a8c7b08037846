// Every wait shows that it is one, and one that drags on offers a way out.
import { t } from "../text";
import { renderScreen } from "./screen";
import { warn } from "./toast";

const NOTICEABLE_MS = 300;
const TOO_LONG_MS = 10_000;

/** For a download or a read that has no limit of its own. It may still end after the offer. */
export async function waitFor<Result>(work: Promise<Result>, until?: AbortSignal): Promise<Result> {
  let bar: HTMLElement | undefined;
  const showBar = () => {
    bar = document.body.appendChild(renderScreen(<WaitBar />));
  };
  const ended = new AbortController();
  const reload = { label: t.problem.tryAgain, run: () => location.reload() };
  const timers = [
    setTimeout(showBar, NOTICEABLE_MS),
    setTimeout(() => warn(t.problem.stalled, ended.signal, reload), TOO_LONG_MS),
  ];
  const end = () => {
    for (const timer of timers) clearTimeout(timer);
    bar?.remove();
    ended.abort();
  };
  until?.addEventListener("abort", end, { signal: ended.signal });
  return work.finally(end);
}

function WaitBar() {
  return (
    <div role="status">
      <progress class="wait" aria-label={t.problem.loading} />
    </div>
  );
}

/** Waits for a download and uses it, unless the player has left by the time that it arrives. */
export async function whenLoaded<Loaded>(
  loading: Promise<Loaded>,
  left: AbortSignal,
  use: (loaded: Loaded) => unknown,
): Promise<void> {
  const loaded = await waitFor(loading, left);
  if (!left.aborted) await use(loaded);
}
