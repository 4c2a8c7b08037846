// The home screen: today's four, the four games, and the way to everything else.
// What it says of the player comes from `home-details`, which a newcomer does not download.
import { type GameName, gameNames, titleOf } from "../catalog";
import { onOtherTab, readOrWarn } from "../storage/outbox";
import { t } from "../text";
import { button, element } from "../ui/dom";
import { afterFrame } from "../ui/later";
import { isSheetOpen } from "../ui/open-sheets";
import { acceptDropsAndPastes } from "../ui/opened-files";
import { whenLoaded } from "../ui/waiting";
import { artFor } from "./art";

/** How the keys begin of all that the details tell of. */
const SIGNS_OF_PLAY = ["totals.", "days.", "race.", "game."];

/** Once their script is here, the details are in the first frame. */
let hasDetails = false;

export async function homeScreen(signal: AbortSignal): Promise<HTMLElement> {
  const showOpen = (files?: File[]) =>
    whenLoaded(import("./open"), signal, ({ showOpenSheet }) => showOpenSheet(files));
  acceptDropsAndPastes(showOpen, signal, () => !isSheetOpen());
  const showBackup = () => whenLoaded(import("./backup"), signal, ({ openBackup }) => openBackup());
  const showSettings = () =>
    whenLoaded(import("./settings"), signal, ({ openSettings }) => openSettings());
  const isNewcomer = !hasDetails && !(await hasPlayed());
  const line = (text: string) => element("span", { class: "line" }, isNewcomer && text);
  const marks = gameNames.map(() => element("i"));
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
        line(t.daily.progress(0, marks.length)),
      ),
      element("span", { class: "marks" }, ...marks),
    ),
    element(
      "div",
      { class: "games" },
      ...gameNames.map((name) => gameCard(name, line(t.home.play))),
    ),
    element(
      "nav",
      {},
      element("a", { href: "#records" }, t.home.records),
      button({}, showOpen, t.home.open),
      button({}, showBackup, t.home.backup),
      button({}, showSettings, t.settings.title),
    ),
  );
  let adding: Promise<void> | undefined;
  const addDetails = () => {
    adding ??= import("./home-details").then((loaded) => {
      hasDetails = true;
      return loaded.showDetails(home, showBackup, signal);
    });
    // The games open without them.
    return adding.catch(() => {});
  };
  if (hasDetails) await addDetails();
  else if (isNewcomer) onOtherTab(async () => (await hasPlayed()) && addDetails(), signal);
  else afterFrame(addDetails);
  return home;
}

function hasPlayed(): Promise<boolean> {
  return readOrWarn(async (entries) => {
    const found = await Promise.all(SIGNS_OF_PLAY.map((prefix) => entries.texts(prefix)));
    return found.some((texts) => Object.keys(texts).length > 0);
  });
}

function gameCard(name: GameName, line: HTMLElement): HTMLElement {
  line.classList.add("status");
  const words = element("p", {}, element("b", {}, titleOf(name)), " ", line);
  return element("a", { class: `game-card ${name}`, href: `#${name}` }, artFor(name), words);
}
