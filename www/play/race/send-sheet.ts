// The sheet with a challenge's link, its QR code and a picture of the result.
import type { GameResult, Race } from "#full";
import { sharedLink } from "../../links/board-link";
import type { Setting } from "../../settings";
import { saveRace } from "../../storage/changes";
import { explain, t } from "../../text";
import { type Action, actionRow, element, fill } from "../../ui/dom";
import { openSheet } from "../../ui/dom-sheet";
import { copyPicture, copyText, shareWithPicture } from "../../ui/export";
import { qrCode } from "../../ui/qr-code";
import { resultPicture } from "../result/picture";
import type { GameScreen } from "../screen";

const LONGEST_NAME = 24;

/** @param remake Makes the link again, with the name as it now stands. */
export function openSendSheet(
  screen: GameScreen,
  result: GameResult,
  first: Race,
  remake: () => Promise<Race | undefined>,
  playerName: Setting<string>,
): void {
  const words = t.result.send;
  const isReply = first.runs.length > 1;
  const name = element("input", {
    type: "text",
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    "aria-label": words.name,
    placeholder: words.name,
    value: playerName.get(),
  });
  const link = element("textarea", { readonly: true, rows: 2, "aria-label": words.link });
  const outcome = element("p", { class: "muted", role: "status" });
  const preview = element("div", { class: "sending" });
  let picture: File | undefined;

  const showLink = (race: Race) => {
    link.value = sharedLink(race.address);
    // So that a reply is known to be to this player.
    const { key, game, mode, address } = race;
    if (!isReply) saveRace(key, { raceKey: key, game, mode, address, at: Date.now() });
  };
  name.addEventListener("input", async () => {
    const typed = name.value;
    playerName.set(typed);
    const race = await remake().catch((error) => fill(outcome, explain(error)));
    if (race && typed === name.value) showLink(race);
  });
  link.addEventListener("focus", () => link.select());

  const copy = async () => fill(outcome, await copyText(link.value, () => link.select()));
  const share = () => {
    const text = `${isReply ? words.replyText : words.challengeText} ${link.value}`;
    shareWithPicture(text, picture, copy);
  };
  const canShare = "share" in navigator;
  const actions: Action[] = [
    { label: words.qrCode, run: () => openSheet(words.qrCode, qrCode(link.value, words.qrLabel)) },
    { label: t.export.copy, isPrimary: !canShare, run: copy },
    ...(canShare ? [{ label: t.share.share, isPrimary: true, run: share }] : []),
  ];
  showLink(first);
  const about = element(
    "p",
    { class: "muted" },
    first.isChecked ? words.about : words.aboutUnchecked,
  );
  const parts = [preview, about, name, link, actionRow(...actions), outcome];
  const sheet = openSheet(
    isReply ? t.result.sendBack : t.result.challenge,
    element("div", { class: "sending" }, ...parts),
  );
  resultPicture(screen, result).then((made) => {
    if (!made || sheet.closed.aborted) return;
    picture = made.file;
    const run = async () => fill(outcome, await copyPicture(made.file));
    fill(preview, made.canvas, !canShare && actionRow({ label: words.copyPicture, run }));
  });
}
