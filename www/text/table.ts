// The one table of strings. English sets its type, so a string that another language
// lacks fails the type check. Each section is downloaded when it is needed, in one language.
import type { mines } from "./en/mines";
import type { packs } from "./en/packs";
import type { shell } from "./en/shell";
import type { slide } from "./en/slide";
import type { snake } from "./en/snake";
import type { sokoban } from "./en/sokoban";

export interface Sections {
  mines: typeof mines;
  sokoban: typeof sokoban;
  packs: typeof packs;
  slide: typeof slide;
  snake: typeof snake;
}

export type Strings = typeof shell & Sections;
export type Language = "en" | "zh";

export const tables = { en: {}, zh: {} } as Record<Language, Strings>;

const files = import.meta.glob<Partial<Sections> & { shell?: typeof shell }>("./*/*.ts");

export async function loadSection(language: Language, section: keyof Sections | "shell") {
  const words = await files[`./${language}/${section}.ts`]?.();
  // The shell's words are at the top of the table, and the others under their section's name.
  Object.assign(tables[language], words?.shell ?? words);
}
