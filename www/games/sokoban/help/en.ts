export const steps = [
  "Push every box onto a goal. You cannot pull, or push two at once.",
  "Swipe to take a step, or tap the floor to walk there.",
  "Tap a box, then a dot, to push it there. Or drag it.",
  "A red box can never reach a goal: undo.",
  "Par is the fewest pushes possible.",
  "Two fingers zoom and pan.",
];

export const keys =
  "The arrows or WASD step, and H hints. Tab to the board, then the arrows and Enter pick a cell.";
