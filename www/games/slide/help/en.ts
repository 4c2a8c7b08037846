export const steps = [
  "Slide the tiles until the picture is whole, with the gap at the bottom right.",
  "Tap or drag a tile in line with the gap, and the tiles between move too. A swipe elsewhere moves one.",
  "Finish the top row first, and work down. Peek shows the whole picture. Above 3×3, Hint brings a coach for this method, and the menu has three lessons.",
  "Each tile moved counts as a move. Par is the solver’s best, marked shortest when proved.",
];

export const keys = "Arrows or WASD slide a tile, H gives a hint and P peeks.";
