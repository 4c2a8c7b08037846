import { english } from "../../../../text/plural";

const levels = english.counted({ one: "level", other: "levels" });

export const packs = {
  quickPlay: "Quick play",
  packs: "Packs",
  make: "Make",
  about:
    "Add XSB, SOK, TXT, SLC or ZIP files: choose, drop or paste them. They stay on this device.",
  chooseFiles: "Choose files",
  pasteHere: "Or paste levels here",
  importText: "Import text",
  pasted: "Pasted levels",
  reading: "Reading…",
  imported: (count: number) => `Imported ${levels(count)}.`,
  alreadyHere: "You already have this pack.",
  leftOut: (count: number) => `${levels(count)} left out`,
  solutionsLeftOut: (count: number) =>
    count === 1
      ? "1 solution was left out, as it does not win."
      : `${count} solutions were left out, as they do not win.`,
  atLine: (title: string, line: number) => `${title}, line ${line}: `,
  progress: (solved: number, total: number) => `${solved} of ${total} solved`,
  solved: "solved",
  find: "Number, title or author",
  noMatch: "No level matches.",
  export: "Export",
  remove: "Remove",
  removed: "Pack removed. Your solutions are kept.",
  errors: {
    "no-levels": "No levels were found in it.",
  },
};

declare module "../../../../text/table" {
  interface Sections {
    packs: typeof packs;
  }
}
