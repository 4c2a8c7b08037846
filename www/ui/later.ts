// The page's frames, and the work that can wait until one has shown a move.

const drawing = new Set<() => void>();
const waiting = new Set<() => void>();
let isFrameAsked = false;

/** Runs a task in the next frame, once, however often it is asked for until then. */
export function inFrame(task: () => void): void {
  drawing.add(task);
  askForFrame();
}

/** The same, but just after that frame has gone to the screen. */
export function afterFrame(task: () => void): void {
  waiting.add(task);
  // A hidden page has no frames.
  if (document.hidden) releaseWaiting();
  else askForFrame();
}

/** Lets input and frames go first. */
export function pause(milliseconds = 0): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function askForFrame(): void {
  if (!isFrameAsked) requestAnimationFrame(runFrame);
  isFrameAsked = true;
}

function runFrame(): void {
  isFrameAsked = false;
  const tasks = [...drawing];
  drawing.clear();
  try {
    for (const task of tasks) task();
  } finally {
    // A move is saved even if it cannot be drawn.
    releaseWaiting();
  }
}

/** In order, but each in a task of its own, so that together they never hold up an input. */
function releaseWaiting(): void {
  for (const task of waiting) setTimeout(task);
  waiting.clear();
}
