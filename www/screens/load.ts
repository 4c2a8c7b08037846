/** The page's second download. It starts after the first frame, so a tap seldom waits for it. */
export function loadPersonalScreens() {
  return import("./personal");
}
