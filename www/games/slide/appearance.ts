// How one board looks: its picture, and whether numbers lie over it.
import type { Size } from "../../board/geometry";
import { tracked } from "../../ui/stale";
import { Artwork } from "./artwork";
import { loadedPicture, loadPicture } from "./pictures";
import { chosenPicture, type PictureName, wantsNumbers } from "./stores";

export class Appearance {
  readonly #state = tracked({
    artwork: undefined as Artwork | undefined,
    wantsNumbers: wantsNumbers.get(),
  });
  #name = chosenPicture.get();

  constructor(
    readonly size: Size,
    readonly closed: AbortSignal,
  ) {
    const picture = loadedPicture(this.#name);
    if (picture) this.#state.artwork = new Artwork(picture, size);
    if (!picture || this.#name === "photo") this.#load();
    // Safari can blank a canvas in the background.
    const forget = () => this.artwork?.forgetPixels();
    document.addEventListener("visibilitychange", forget, { signal: closed });
    closed.addEventListener("abort", forget);
  }

  /** Missing for the moment that the first picture takes to load. */
  get artwork(): Artwork | undefined {
    return this.#state.artwork;
  }

  get name(): PictureName {
    return this.artwork?.picture.name ?? this.#name;
  }

  /** Where tiles look alike, only numbers can show that the picture is really finished. */
  get showsNumbers(): boolean {
    return this.name !== "numbers" && (this.#state.wantsNumbers || this.artwork?.hasTwins === true);
  }

  get forcesNumbers(): boolean {
    return this.showsNumbers && !this.#state.wantsNumbers;
  }

  choose(name: PictureName): Promise<void> {
    this.#name = name;
    chosenPicture.set(name);
    return this.#load();
  }

  chooseNumbers(isOn: boolean): void {
    this.#state.wantsNumbers = isOn;
    wantsNumbers.set(isOn);
  }

  async #load(): Promise<void> {
    const name = this.#name;
    const picture =
      (await loadPicture(name)) ?? (await loadPicture("lake")) ?? loadedPicture("numbers");
    if (!picture || name !== this.#name || this.closed.aborted) return;
    const shown = this.artwork?.picture;
    const isSameCrop = JSON.stringify(shown?.crop) === JSON.stringify(picture.crop);
    if (shown && shown.image === picture.image && isSameCrop) return;
    this.artwork?.forgetPixels();
    this.#state.artwork = new Artwork(picture, this.size);
  }
}
