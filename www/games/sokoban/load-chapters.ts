// The chapters' names and looks, which are left out of the first download.
import { loadWords, t } from "../../text";
import { tracked } from "../../ui/stale";
import { type Palette, plainPalette } from "./tiles";

const state = tracked<{ loaded?: typeof import("./chapters"); hasFailed?: boolean }>({});

export async function loadChapters(): Promise<typeof import("./chapters")> {
  const words = loadWords((language) => import(`./chapters/text/${language}.ts`));
  const [loaded] = await Promise.all([import("./chapters"), words]);
  state.loaded = loaded;
  return loaded;
}

/** A level can be played without them. */
export function requestChapters(): void {
  loadChapters().catch(() => {
    state.hasFailed = true;
  });
}

/** Nothing until they have arrived, in this language. */
export function chapters(): typeof state.loaded {
  return "chapters" in t ? state.loaded : undefined;
}

/** Nothing while it is on its way. The first chapter has the plain look. */
export function paletteOf(chapter: number, isDark: boolean): Palette | undefined {
  const isPlain = chapter <= 1 || (state.hasFailed && !state.loaded);
  return isPlain ? plainPalette(isDark) : state.loaded?.chapterPalette(chapter, isDark);
}
