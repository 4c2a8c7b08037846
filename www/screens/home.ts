// The home screen: today's four, the four games, and the way to everything else.
// What it says of the player's games comes from `home-details`, after the first frame.
import { type GameName, gameNames, titleOf } from "../catalog";
import { t } from "../text";
import { button, element } from "../ui/dom";
import { afterFrame } from "../ui/later";
import { isSheetOpen } from "../ui/open-sheets";
import { acceptDropsAndPastes } from "../ui/opened-files";
import { whenLoaded } from "../ui/waiting";
import { artFor } from "./art";

let details: typeof import("./home-details") | undefined;

export async function homeScreen(signal: AbortSignal): Promise<HTMLElement> {
  const showOpen = (files?: File[]) =>
    whenLoaded(import("./open"), signal, ({ showOpenSheet }) => showOpenSheet(files));
  acceptDropsAndPastes(showOpen, signal, () => !isSheetOpen());
  const showBackup = () => whenLoaded(import("./backup"), signal, ({ openBackup }) => openBackup());
  const showSettings = () =>
    whenLoaded(import("./settings"), signal, ({ openSettings }) => openSettings());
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
      element("p", {}, element("b", {}, t.daily.title), " ", element("span", { class: "line" })),
      element("span", { class: "marks" }),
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
  const addDetails = async () => {
    details ??= await import("./home-details");
    await details.showDetails(home, showBackup, signal);
  };
  // The games open without them.
  if (details) await addDetails();
  else afterFrame(() => addDetails().catch(() => {}));
  return home;
}

function gameCard(name: GameName): HTMLElement {
  const words = element(
    "p",
    {},
    element("b", {}, titleOf(name)),
    " ",
    element("span", { class: "line" }),
  );
  return element("a", { class: `game-card ${name}`, href: `#${name}` }, artFor(name), words);
}
