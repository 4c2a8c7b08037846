export const reading = {
  about: "A link, a board, a Sokoban level pack or a backup: paste it, drop it or choose its file.",
  pasteHere: "Paste here",
  chooseFiles: "Choose a file",
  working: "Opening",
  inRow: (row: number) => `See row ${row}.`,
  inCell: (row: number, column: number) => `See row ${row}, column ${column}.`,
  gapInWall: (row: number, column: number) => `The wall has a gap at row ${row}, column ${column}.`,
  unread: (text: string) => `“${text}” cannot be read.`,
  rowLength: (row: number, found: number, expected: number) =>
    `Row ${row} has ${found}, and should have ${expected}.`,
  boxesAndGoals: (boxes: number, goals: number) => `Boxes: ${boxes}. Goals: ${goals}.`,
  repeated: (tile: number) => `${tile} appears twice.`,
  tooLarge: (tile: number) => `${tile} is too large.`,
  missing: (tile: number) => `${tile} is missing.`,
  blockedStep: (step: number) => `Step ${step} is blocked.`,
  gapFirst: "It can be solved only with the gap first. Here the gap goes last.",
  playEquivalent: "Play it with the gap last",
  errors: {
    "link-without-board":
      "The link has lost the part after its #, which names the board. Ask for it again.",
    "cut-link": "Its end is missing.",
    "damaged-replay": "The replay in it is cut short or altered.",
    "no-keeper": "The level has no keeper.",
    "many-keepers": "The level has more than one keeper.",
    "box-count": "The numbers of boxes and goals differ.",
    "no-boxes": "The level has no boxes.",
    "open-level": "The level is open to the outside.",
    "bad-symbol": "The level has a sign that is not Sokoban’s.",
    "level-too-large": "The level is over 255 cells across.",
    "not-lurd": "Moves are the letters L, U, R and D.",
    "blocked-step": "Those moves do not fit this level.",
    "not-a-solution": "Its solution does not win.",
    "bad-run-length": "A count or a bracket is out of place.",
    "runaway-run-length": "Its counts or brackets go too far.",
    "damaged-minefield": "The Minesweeper board in it is cut short or damaged.",
    "minefield-too-large": "That Minesweeper board is over 100 cells a side.",
    "minefield-unlaid": "That id doesn’t spell out its board. Make a move, then copy the game ID.",
    "not-a-board": "No board was found in it.",
    "many-boards": "It holds more than one board or link. Open one at a time.",
    "many-files": "Only level packs can be opened several at once. Choose one file.",
    "slide-shape": "Those numbers fit more than one shape. Put each row on its own line.",
    archive: "That archive is damaged, locked or not a zip. Unpack it first.",
    "file-too-large": "It is over the limit of 16 MB.",
    "runaway-file": "Its run lengths unfold into too much.",
    "bad-xml": "The level’s XML is damaged or cut short.",
    "unreadable-file": "It cannot be read as a file.",
  },
};

declare module "../table" {
  interface Sections {
    reading: typeof reading;
  }
}
