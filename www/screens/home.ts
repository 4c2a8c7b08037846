// The home screen: today's four, the four games, and the way to everything else.
// What it says of the player's games comes from `home-details`, which a newcomer does without.
import { type GameName, gameNames, titleOf } from "../catalog";
import { onOtherTab, readOrWarn } from "../storage/outbox";
import { t } from "../text";
import { button, element } from "../ui/dom";
import { pause } from "../ui/later";
import { isSheetOpen } from "../ui/open-sheets";
import { acceptDropsAndPastes } from "../ui/opened-files";
import { whenLoaded } from "../ui/waiting";
import { artFor } from "./art";

/** On a slow link, home is shown without its details, and they follow. */
const DETAILS_WAIT_MS = 200;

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
  let details: Promise<void> | undefined;
  const addDetails = async () => {
    if (await readOrWarn((entries) => entries.isEmpty())) return;
    details ??= import("./home-details")
      .then(({ showDetails }) => showDetails(home, showBackup, signal))
      // The games open without them.
      .catch(() => {});
    await details;
  };
  onOtherTab(addDetails, signal);
  await Promise.race([addDetails(), pause(DETAILS_WAIT_MS)]);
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
