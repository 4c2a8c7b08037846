// Undo and redo for a draft. Each step keeps the whole of it.
import type { StoredDraft } from "./store";

/** Undo goes back this far, or less for a very large level. */
const MOST_STEPS = 200;
const MOST_CHARACTERS = 200_000;

type Version = StoredDraft["present"];

export function begun(present: Version, title = ""): StoredDraft {
  return { title, present, past: [], future: [], updated: 0 };
}

export function changed(draft: StoredDraft, present: Version): StoredDraft {
  if (present.rows === draft.present.rows) return { ...draft, present };
  const size = present.rows.length + present.solution.length;
  const kept = Math.max(2, Math.min(MOST_STEPS, Math.floor(MOST_CHARACTERS / size)));
  return { ...draft, present, past: [...draft.past, draft.present].slice(-kept), future: [] };
}

export function undone(draft: StoredDraft): StoredDraft {
  const { past, present, future } = draft;
  const earlier = past.at(-1);
  if (!earlier) return draft;
  return { ...draft, present: earlier, past: past.slice(0, -1), future: [...future, present] };
}

export function redone(draft: StoredDraft): StoredDraft {
  const { past, present, future } = draft;
  const later = future.at(-1);
  if (!later) return draft;
  return { ...draft, present: later, past: [...past, present], future: future.slice(0, -1) };
}
