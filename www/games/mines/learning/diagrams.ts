// Each lesson's picture. H is hidden, F a flag and a space any open cell. S is a cell that the
// pattern proves safe, and M one that it proves a mine. In `counting`, one mine is left.
import type { MinesPattern } from "#full";

export const diagrams: Record<MinesPattern, string[]> = {
  "one-clue": ["1MS", " 1S"],
  "one-one": ["HHS", "11 "],
  "one-two": ["SHHM", " 12 "],
  "one-two-one": ["SMSMS", " 121 "],
  "one-two-two-one": ["SSMMSS", " 1221 "],
  reducing: ["HHS", "22 ", "F  "],
  hole: ["SSS", "H1H", " 1 "],
  corner: ["HHM", "13H", " 1H"],
  chain: ["1HSH1", " H2H "],
  counting: ["1HS", "HHS"],
};
