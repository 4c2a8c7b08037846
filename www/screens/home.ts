// The home screen: today's four, the four games, and the way to everything else.
// What it says of the player's games comes from `home-details`.
import { type GameName, gameNames, titleOf } from "../catalog";
import { t } from "../text";
import { button, element } from "../ui/dom";
import { pause } from "../ui/later";
import { isSheetOpen } from "../ui/open-sheets";
import { acceptDropsAndPastes } from "../ui/opened-files";
import { whenLoaded } from "../ui/waiting";
import { artFor } from "./art";
import { showDetails } from "./home-details";
import { loadPersonalScreens } from "./load";

/** While storage is slow, home is shown without its details, and they follow. */
const DETAILS_WAIT_MS = 200;

export async function homeScreen(signal: AbortSignal): Promise<HTMLElement> {
  const showOpen = (files?: File[]) =>
    whenLoaded(loadPersonalScreens(), signal, ({ showOpenSheet }) => showOpenSheet(files));
  acceptDropsAndPastes(showOpen, signal, () => !isSheetOpen());
  const showBackup = () =>
    whenLoaded(loadPersonalScreens(), signal, ({ openBackup }) => openBackup());
  const showSettings = () =>
    whenLoaded(loadPersonalScreens(), signal, ({ openSettings }) => openSettings());
  const home = element(
    "main",
    { class: "home" },
    element(
      "header",
      {},
      element("h1", { tabindex: -1 }, t.appName),
      element("p", { class: "muted" }, t.home.tagline),
      element("div", { class: "home-links" }),
    ),
    element(
      "a",
      { class: "banner", href: "#daily" },
      element(
        "p",
        {},
        element("b", {}, t.daily.title),
        " ",
        element("span", { class: "line" }, t.daily.progress(0, gameNames.length)),
      ),
      element("span", { class: "marks" }, ...gameNames.map(() => element("i"))),
    ),
    element("div", { class: "games" }, ...gameNames.map(gameCard)),
    element(
      "nav",
      {},
      element("a", { href: "#records" }, t.home.records),
      button({}, showOpen, t.home.open),
      button({}, showBackup, t.home.backup),
      button({}, showSettings, t.settings.title),
    ),
  );
  await Promise.race([showDetails(home, showBackup, signal), pause(DETAILS_WAIT_MS)]);
  return home;
}

function gameCard(name: GameName): HTMLElement {
  const words = element(
    "p",
    {},
    element("b", {}, titleOf(name)),
    " ",
    element("span", { class: "line status" }, t.home.play),
  );
  return element("a", { class: `game-card ${name}`, href: `#${name}` }, artFor(name), words);
}
