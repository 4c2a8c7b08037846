// The sheet in which a picture is chosen: the album, the gallery and plain numbers.
import { presets } from "#presets/slide";
import type { Play } from "../../../play/contract";
import { starRow } from "../../../play/result/dom-stars";
import { readOrWarn } from "../../../storage/outbox";
import { explain, wordsFor } from "../../../text";
import { actionRow, type Child, element, fill } from "../../../ui/dom";
import { filePicker, toggle } from "../../../ui/dom-controls";
import { openSheet, type Sheet } from "../../../ui/dom-sheet";
import { toast } from "../../../ui/toast";
import type { SlideBoard } from "../board";
import { PLAIN_PICTURES, urlOfDrawing } from "../built-in";
import { openSending } from "../gift/send-sheet";
import { loadPicture } from "../load-picture";
import { isPhoto } from "../pictures";
import { wantsNumbers } from "../stores";
import { t } from "../text";
import { forgetPhoto, keepPhoto, listPhotos, readPhoto, thumbnailOf } from "./album";
import { openCropper, usePhoto } from "./cropper";
import { gallery } from "./formats";
import { proudestOf } from "./gallery";
import "./album.css";

const SET_SIZE = 4;

type Hung = Map<string, Record<string, number>>;

export async function openPictures(play: Play, board: SlideBoard): Promise<void> {
  const [hung, photos] = await Promise.all([
    readOrWarn((entries) => entries.all(gallery)),
    listPhotos(),
  ]);
  if (!play.closed.aborted) new PictureSheet(play, board, hung).showAlbum(photos);
}

class PictureSheet {
  readonly #album = element("div");
  readonly #photoActions: HTMLElement;
  readonly #note = element("p", { class: "muted numbers-note", role: "status" });
  readonly #sheet: Sheet;

  constructor(
    private readonly play: Play,
    private readonly board: SlideBoard,
    private readonly hung: Hung,
  ) {
    const words = t.album;
    this.#photoActions = actionRow(
      { label: words.cropAgain, run: () => this.#cropAgain() },
      { label: words.removePhoto, run: () => this.#remove() },
    );
    const numbers = toggle(words.showNumbers, wantsNumbers.get(), async (isOn) => {
      await board.appearance.chooseNumbers(isOn);
      this.#followChoice();
    });
    const builtIn = (names: readonly string[]) =>
      names.map((name) => this.#option(name, wordsFor(name, t.slide.pictures), urlOfDrawing(name)));
    const sets = words.sets.map((title, place) => {
      const names = presets.pictures.slice(place * SET_SIZE, (place + 1) * SET_SIZE);
      const solved = names.filter((name) => hung.has(name)).length;
      return group(solved > 0 ? words.solvedOf(title, solved, SET_SIZE) : title, builtIn(names));
    });
    const send = () => {
      this.#sheet.close();
      openSending(play, board);
    };
    this.#sheet = openSheet(
      t.slide.picture,
      numbers,
      this.#note,
      this.#album,
      this.#photoActions,
      this.#pickers(),
      ...sets,
      group(words.plain, builtIn(PLAIN_PICTURES)),
      actionRow({ label: t.slide.send, run: send }),
      element("p", { class: "muted" }, words.photoIsPrivate),
    );
  }

  showAlbum(photos: Map<string, string | undefined>): void {
    const options = [...photos].map(([name, url], place) =>
      this.#option(name, t.album.photo(place + 1), url),
    );
    fill(this.#album, group(t.album.title, options));
    this.#album.hidden = photos.size === 0;
    this.#followChoice();
  }

  #followChoice(): void {
    const { name, forcesNumbers } = this.board.appearance;
    fill(this.#note, forcesNumbers && `${t.slide.numbersOn} ${t.slide.tilesLookAlike}`);
    this.#photoActions.hidden = !isPhoto(name);
    for (const radio of this.#sheet.body.querySelectorAll<HTMLInputElement>("[type=radio]")) {
      radio.checked = radio.value === name;
    }
  }

  #option(name: string, title: string, url: string | undefined): HTMLElement {
    const radio = element("input", { type: "radio", name: "picture", value: name });
    radio.addEventListener("change", async () => {
      await this.board.appearance.choose(name);
      this.#followChoice();
    });
    const won = proudestOf(this.hung.get(name) ?? {});
    const frame = element("i", { class: won && "hung" });
    const show = (image: Child) => fill(frame, image);
    if (url) show(element("img", { src: url, alt: "", loading: "lazy" }));
    else loadPicture(name).then((picture) => show(picture && thumbnailOf(picture)));
    const plaque =
      won && element("small", {}, ` ${won.size.replace("x", "×")} `, starRow(won.stars));
    return element("label", { class: "chip" }, radio, element("span", {}, frame, title, plaque));
  }

  #pickers(): HTMLElement {
    const pickerFor = (label: string) =>
      filePicker(label, ([file]) => file && usePhoto(file, this.play, this.board), "image/*");
    // Some phones leave the camera out of the usual picker.
    const camera = matchMedia("(pointer: coarse)").matches && pickerFor(t.album.takePhoto);
    if (camera) camera.querySelector("input")?.setAttribute("capture", "environment");
    return element("div", { class: "actions" }, pickerFor(t.album.choosePhoto), camera);
  }

  async #cropAgain(): Promise<void> {
    const { name, artwork } = this.board.appearance;
    const [photo, image] = [await readPhoto(name).catch(tell), artwork?.picture.image];
    if (photo && image) openCropper({ name, photo, image }, this.play, this.board);
  }

  async #remove(): Promise<void> {
    const { appearance } = this.board;
    const { name } = appearance;
    const goOnWith = async (next: string) => {
      await (name === appearance.sentPhoto ? appearance.show(name) : appearance.choose(next));
      this.showAlbum(await listPhotos());
    };
    try {
      const photo = await readPhoto(name);
      if (!photo) return;
      await forgetPhoto(name);
      await goOnWith("lake");
      this.#sheet.body.focus();
      const restore = () => keepPhoto(name, photo).then(() => goOnWith(name));
      toast(t.album.photoRemoved, { label: t.play.undo, run: restore }, this.play.closed);
    } catch (error) {
      tell(error);
    }
  }
}

function group(title: string, options: HTMLElement[]): HTMLElement {
  const grid = element("div", { class: "pictures" }, ...options);
  return element("fieldset", {}, element("legend", {}, title), grid);
}

function tell(error: unknown): undefined {
  toast(explain(error));
}
