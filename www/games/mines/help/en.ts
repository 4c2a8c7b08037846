export const steps = [
  "Tap a cell to dig it. Dig every cell that has no mine to win.",
  "A number counts the mines in the eight cells around it.",
  "Press and hold to flag a mine, or turn on Flag and tap.",
  "Tap a number that has all its flags to dig the rest around it.",
  "Pinch to zoom and drag to pan.",
  "You never need to guess, unless you choose a random deal. Hint explains the next step; Odds shows each cell’s risk.",
];

export const keys =
  "Arrows move, Enter digs and F or a right click flags. M switches Flag, H hints, O shows the odds and L opens the lessons.";
