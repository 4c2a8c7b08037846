// The sheet in which a picture is chosen.
import { explain, t } from "../../text";
import { filePicker, toggle } from "../../ui/controls";
import { actionRow, type Child, element, fill } from "../../ui/dom";
import { openSheet, type Sheet } from "../../ui/sheet";
import { toast } from "../../ui/toast";
import type { Appearance } from "./appearance";
import { Artwork } from "./artwork";
import { openCropper } from "./cropper";
import { usePhoto } from "./photo";
import { drawings, forgetPhoto, keepPhoto, loadPicture, type Picture, UNCROPPED } from "./pictures";
import { PICTURES, type PictureName, wantsNumbers } from "./stores";
import "./slide.css";

const THUMBNAIL = { size: { width: 3, height: 3 }, cellPx: 72 };

export async function openPictures(appearance: Appearance): Promise<void> {
  const photo = await loadPicture("photo");
  if (appearance.closed.aborted) return;
  const note = element("p", { class: "muted", role: "status" });
  const explainNumbers = () =>
    fill(note, appearance.forcesNumbers && `${t.slide.numbersOn} ${t.slide.tilesLookAlike}`);
  const options = PICTURES.filter((name) => name !== "photo" || photo).map((name) => {
    const radio = element("input", {
      type: "radio",
      name: "picture",
      checked: name === appearance.name,
    });
    radio.addEventListener("change", () => appearance.choose(name).then(explainNumbers));
    const caption = element("span", {}, thumbnail(name, photo), t.slide.pictures[name]);
    return element("label", { class: "chip" }, radio, caption);
  });
  const sheet = openSheet(
    t.slide.picture,
    element(
      "div",
      { class: "pictures", role: "radiogroup", "aria-label": t.slide.picture },
      ...options,
    ),
    toggle(t.slide.showNumbers, wantsNumbers.get(), (isOn) => {
      appearance.chooseNumbers(isOn);
      explainNumbers();
    }),
    note,
    photoPickers(appearance),
  );
  if (photo) sheet.body.append(photoActions(photo, appearance, sheet));
  sheet.body.append(element("p", { class: "muted" }, t.slide.photoIsPrivate));
  explainNumbers();
}

function thumbnail(name: PictureName, photo: Picture | undefined): Child {
  if (name !== "photo" && name !== "numbers")
    return element("img", { src: drawings[name], alt: "" });
  const picture = name === "photo" && photo ? photo : { name, crop: UNCROPPED };
  return new Artwork(picture, THUMBNAIL.size).pixels(THUMBNAIL.cellPx);
}

function photoPickers(appearance: Appearance): HTMLElement {
  const pickerFor = (label: string) =>
    filePicker(label, ([file]) => file && usePhoto(file, appearance), "image/*");
  // Some phones leave the camera out of the usual picker.
  const camera = matchMedia("(pointer: coarse)").matches && pickerFor(t.slide.takePhoto);
  if (camera) camera.querySelector("input")?.setAttribute("capture", "environment");
  return element("div", { class: "actions" }, pickerFor(t.slide.choosePhoto), camera);
}

function photoActions({ image, crop }: Picture, appearance: Appearance, sheet: Sheet): HTMLElement {
  const remove = async () => {
    const wasShown = appearance.name === "photo";
    const restore = async () => {
      if (image) await keepPhoto(image, crop);
      if (wasShown) await appearance.choose("photo");
    };
    sheet.close();
    try {
      await forgetPhoto();
    } catch (error) {
      toast(explain(error));
      return;
    }
    if (wasShown) await appearance.choose("lake");
    toast(t.slide.photoRemoved, { label: t.play.undo, run: restore }, appearance.closed);
  };
  return actionRow(
    { label: t.slide.cropAgain, run: () => image && openCropper(image, crop, appearance) },
    { label: t.slide.removePhoto, run: remove },
  );
}
