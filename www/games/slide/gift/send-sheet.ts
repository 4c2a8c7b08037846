// "Send this puzzle": a link, and for a photo the shuffled image that goes with it.
import { slideSentId } from "#engine/slide";
import { canReadCanvas } from "../../../board/read-back";
import { boardLink } from "../../../links/board-link";
import type { Play } from "../../../play/contract";
import { releaseCanvas } from "../../../ui/canvas";
import { type Action, actionRow, element } from "../../../ui/dom";
import { openSheet } from "../../../ui/dom-sheet";
import { copyText, download, shareFile, shareText } from "../../../ui/export";
import type { SlideBoard } from "../board";
import { isPhoto, type Picture } from "../pictures";
import { t } from "../text";
import { cutOf } from "./cut";
import { fingerprintOf } from "./fingerprint";
import { encodeMessage, LONGEST_MESSAGE } from "./message";
import { shuffled } from "./mosaic";
import "../album/album.css";

const JPEG_QUALITY = 0.9;

export async function openSending(play: Play, { appearance }: SlideBoard): Promise<void> {
  const words = t.gift;
  const picture = appearance.artwork?.picture;
  const hasPhoto = picture !== undefined && isPhoto(picture.name);
  const image = hasPhoto ? await imageToSend(picture, play) : undefined;
  if (play.closed.aborted) return;
  if (hasPhoto && !image) {
    openSheet(t.slide.send, element("p", {}, words.cannotSend));
    return;
  }
  const drawing = image || appearance.isPlain ? undefined : appearance.name;

  const message = element("input", {
    type: "text",
    maxlength: LONGEST_MESSAGE,
    autocomplete: "off",
  });
  const link = element("input", { type: "text", readonly: true, "aria-label": words.link });
  const outcome = element("p", { class: "muted", role: "status" });
  const writeLink = () => {
    const token = encodeMessage(message.value) || undefined;
    link.value = boardLink(slideSentId(play.game, token, drawing, image?.fingerprint));
    outcome.textContent = "";
  };
  writeLink();
  message.addEventListener("input", writeLink);
  link.addEventListener("focus", () => link.select());
  const copy = async () => {
    outcome.textContent = await copyText(link.value, () => link.select());
  };
  const linkActions: Action[] = [{ label: words.copyLink, run: copy }];
  if ("share" in navigator) {
    const run = () => shareText(link.value);
    linkActions.push({ label: words.sendLink, isPrimary: true, run });
  }
  const sheet = openSheet(
    t.slide.send,
    element("p", { class: "muted" }, image ? words.aboutPhoto : words.about),
    image?.preview,
    // Many apps drop the text that is shared with a file, so each is sent by itself.
    image && actionRow(...imageActions(image.file)),
    element("label", {}, words.message, message),
    link,
    actionRow(...linkActions),
    outcome,
  );
  sheet.closed.addEventListener("abort", () => image && URL.revokeObjectURL(image.preview.src));
}

/** It is drawn afresh, so nothing of the photo's file, such as its location, is in it. */
async function imageToSend(picture: Picture, play: Play) {
  if (!canReadCanvas()) return undefined;
  const mosaic = shuffled(picture, cutOf(play));
  const fingerprint = fingerprintOf(mosaic);
  const blob = await new Promise<Blob | null>((resolve) =>
    mosaic.toBlob(resolve, "image/jpeg", JPEG_QUALITY),
  );
  releaseCanvas(mosaic);
  if (!blob) return undefined;
  // An image, unlike a canvas, can be saved by a long press where a browser has no downloads.
  const preview = element("img", {
    class: "mosaic",
    src: URL.createObjectURL(blob),
    alt: t.gift.image,
  });
  return { fingerprint, preview, file: new File([blob], "puzzle.jpg", { type: blob.type }) };
}

function imageActions(file: File): Action[] {
  const save = { label: t.gift.saveImage, run: () => download(file) };
  if (!navigator.canShare?.({ files: [file] })) return [save];
  return [save, { label: t.gift.sendImage, isPrimary: true, run: () => shareFile(file) }];
}
