// The buttons that lead to each sheet and tool. When one moves, only its line here changes.

const fromHome = {
  Backup: ["Backup"],
  Open: ["Open"],
  Settings: ["Settings"],
};

const fromMenu = {
  Bookmarks: ["Bookmarks"],
  "Copy moves": ["Copy moves"],
  "Earlier games": ["Earlier games"],
  "Edit a copy": ["Edit a copy"],
  "How to play": ["How to play"],
  Lessons: ["Lessons"],
  "Long press": ["Long press"],
  "Paste moves": ["Paste moves"],
  Restart: ["Restart"],
  "Send this puzzle": ["Send this puzzle"],
  Solutions: ["Solutions"],
  "Speed solving": ["Speed solving"],
  Undo: ["Undo"],
};

export type HomeSheet = keyof typeof fromHome;

export function wayFromHome(name: HomeSheet): string[] {
  return fromHome[name];
}

/** From an open menu. What has no line above is an entry of the menu itself. */
export function wayFromMenu(name: string): string[] {
  return fromMenu[name] ?? [name];
}
