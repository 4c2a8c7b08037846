// A puzzle that someone has sent: it asks for its image, and keeps its message for the win.
import type { Card, Play } from "../../../play/contract";
import { explain } from "../../../text";
import { actionRow, button, element, fill } from "../../../ui/dom";
import { filePicker, problemLine } from "../../../ui/dom-controls";
import { openSheet, type Sheet } from "../../../ui/dom-sheet";
import { keepPhoto, readPhoto } from "../album/album";
import { readPhotoFile } from "../album/photo-file";
import type { SlideBoard } from "../board";
import { UNCROPPED } from "../pictures";
import { t } from "../text";
import { cutOf } from "./cut";
import { looksSent } from "./fingerprint";
import { decodeMessage } from "./message";
import "./gift.css";

export class Gift {
  readonly message: string | undefined;
  readonly #problem = problemLine();
  readonly #anyway = element("div");
  #sheet: Sheet | undefined;

  constructor(
    private readonly play: Play,
    private readonly board: SlideBoard,
  ) {
    const text = decodeMessage(board.view.pictureOptions.message ?? "");
    this.message = text && t.gift.quoted(text);
    this.#askAtFirst();
  }

  card(): Card | undefined {
    if (this.#lacksImage) {
      const actions = [{ label: t.gift.chooseImage, run: () => this.#ask() }];
      return { title: t.gift.lacksImage, actions };
    }
    const isFresh = this.message !== undefined && this.board.view.moves === 0;
    return isFresh ? { title: t.gift.hasMessage, text: t.slide.firstTip } : undefined;
  }

  /** Returns whether a pasted or dropped file was wanted. */
  take(file: File): boolean {
    if (this.#lacksImage) this.#check(file);
    return this.#lacksImage;
  }

  get #lacksImage(): boolean {
    const { sentPhoto, isStandIn, isPlain } = this.board.appearance;
    return sentPhoto !== undefined && isStandIn && isPlain;
  }

  async #askAtFirst(): Promise<void> {
    const { sentPhoto } = this.board.appearance;
    if (!sentPhoto || this.play.progress.logLength > 0 || this.play.remembered.picture) return;
    const photo = await readPhoto(sentPhoto).catch(() => undefined);
    if (!photo && !this.play.closed.aborted) this.#ask();
  }

  #ask(): void {
    if (this.#sheet?.closed.aborted === false) return;
    const words = t.gift;
    const picker = filePicker(words.chooseImage, ([file]) => file && this.#check(file), "image/*");
    picker.querySelector("button")?.classList.add("primary");
    const paste =
      navigator.clipboard?.read !== undefined &&
      button({ class: "button" }, () => this.#paste(), words.paste);
    this.#refuse("");
    this.#sheet = openSheet(
      words.received,
      element("p", {}, words.howToReceive),
      this.#problem.root,
      this.#anyway,
      element("div", { class: "actions" }, paste, picker),
    );
    this.play.closed.addEventListener("abort", this.#sheet.close);
  }

  async #paste(): Promise<void> {
    const items = await navigator.clipboard.read().catch(() => []);
    for (const item of items) {
      const type = item.types.find((kind) => kind.startsWith("image/"));
      if (type) return this.#check(new File([await item.getType(type)], "pasted"));
    }
    this.#refuse(t.gift.nothingToPaste);
  }

  async #check(file: File): Promise<void> {
    this.#ask();
    try {
      const image = await readPhotoFile(file);
      if (this.play.closed.aborted) return;
      const isRight = looksSent(
        image,
        cutOf(this.play),
        this.board.view.pictureOptions.photo ?? "",
      );
      if (isRight) await this.#use(image);
      else this.#refuse(t.gift.wrongImage, () => this.#use(image));
    } catch (error) {
      this.#refuse(explain(error));
    }
  }

  #refuse(why: string, run?: () => void): void {
    fill(this.#anyway, run && actionRow({ label: t.gift.useAnyway, run }));
    this.#anyway.hidden = !run;
    this.#problem.say(why);
  }

  async #use(image: HTMLImageElement): Promise<void> {
    const { appearance } = this.board;
    if (!appearance.sentPhoto) return;
    await keepPhoto(appearance.sentPhoto, {
      url: image.src,
      crop: UNCROPPED,
      cut: cutOf(this.play),
    });
    await appearance.show(appearance.sentPhoto);
    this.#sheet?.close();
  }
}
