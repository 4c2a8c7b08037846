// The buttons that lead to each sheet and tool. When one moves, only its line here changes.

const fromHome = {
  Backup: ["Settings", "Backup"],
  Open: ["Settings", "Import"],
  Settings: ["Settings"],
};

const fromMenu = {
  Bookmarks: ["Tools", "Bookmarks"],
  "Copy moves": ["Tools", "Copy moves"],
  "Edit a copy": ["Tools", "Edit a copy"],
  Export: ["Share", "Export"],
  "Find a shorter solution": ["Tools", "Find a shorter solution"],
  "Fade finished numbers": ["Tools", "Fade finished numbers"],
  "How to play": ["Learn", "How to play"],
  Lessons: ["Learn", "Lessons"],
  "Long press": ["Tools", "Long press"],
  New: ["Tools", "New"],
  "Next level": ["Tools", "Next level"],
  Odds: ["Tools", "Odds"],
  "Paste moves": ["Tools", "Paste moves"],
  Redo: ["Tools", "Redo"],
  Restart: ["Tools", "Restart"],
  "Send as a gift": ["Share", "Send as a gift"],
  Solutions: ["Tools", "Solutions"],
  Solve: ["Tools", "Solve"],
  "Speed solving": ["Tools", "Speed solving"],
  Undo: ["Tools", "Undo"],
};

export type HomeSheet = keyof typeof fromHome;

export function wayFromHome(name: HomeSheet): string[] {
  return fromHome[name];
}

/** From an open menu. What has no line above is an entry of the menu itself. */
export function wayFromMenu(name: string): string[] {
  return fromMenu[name] ?? [name];
}
