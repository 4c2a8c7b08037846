// The ways to get the app onto a phone: this one, or a friend's.

import { t } from "../text";
import { button, element } from "../ui/dom";
import { openSheet } from "../ui/dom-sheet";
import { isEmbedded } from "../ui/embedding";
import { showAppLink } from "./app-link";
import { install } from "./install-offer";

export function installRow(closed: AbortSignal): HTMLElement {
  const words = t.install;
  const prompt = () => {
    // An offer can be used only once.
    const { offer } = install;
    install.offer = undefined;
    follow();
    share.focus();
    return offer?.prompt().catch(() => {});
  };
  const installNow = button({ class: "button primary" }, prompt, words.install);
  const onIphone = button({ class: "button" }, showIphoneSteps, words.onIphone);
  const share = button({ class: "button" }, showAppLink, words.shareApp);
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const follow = () => {
    installNow.hidden = !install.offer;
    onIphone.hidden = isInstalled || !installNow.hidden;
  };
  follow();
  addEventListener("beforeinstallprompt", follow, { signal: closed });
  return element("div", { class: "actions", hidden: isEmbedded }, installNow, onIphone, share);
}

function showIphoneSteps(): void {
  const words = t.install;
  const steps = words.iphoneSteps.map((step) => element("li", {}, step));
  const note = element("p", { class: "muted" }, words.startsEmpty);
  openSheet(words.onIphone, element("ol", { class: "help" }, ...steps), note);
}
