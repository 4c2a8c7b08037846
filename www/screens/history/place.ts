// Where the player was in History. It is kept with the browser's step, so that Back returns there.
import { currentAddress } from "../../links/navigation";

export interface Place {
  readonly address: string;
  readonly scrollY: number;
  /** How many rows each list showed, by the id of its section. */
  readonly rows: Partial<Record<string, number>>;
  /** Which of the screen's buttons had the focus. */
  readonly focused: number;
}

export function lastPlace(): Place | undefined {
  const place: Place | undefined = history.state?.place;
  return place?.address === currentAddress() ? place : undefined;
}

export function notePlace(): void {
  const sections = [...document.querySelectorAll(".history section[id]")];
  const rows = sections.map((section) => [section.id, section.querySelectorAll("li").length]);
  const place: Place = {
    address: currentAddress(),
    scrollY,
    rows: Object.fromEntries(rows),
    focused: rowButtons().findIndex((button) => button.matches(":focus")),
  };
  history.replaceState({ ...history.state, place }, "");
}

export function returnToPlace({ scrollY, focused }: Place): void {
  rowButtons()[focused]?.focus({ preventScroll: true });
  scrollTo(0, scrollY);
}

function rowButtons(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(".history .row-main")];
}
