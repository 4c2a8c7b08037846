// Loads the picture that the player has chosen.
import type { Size } from "../../board/geometry";
import { clamp } from "../../board/geometry";
import type { Box } from "../../board/shapes";
import type { Crop } from "./photo-store";
import balloons from "./pictures/balloons.svg";
// The first picture comes with the script, which spares a new player one round trip.
import lake from "./pictures/lake.svg?inline";
import reef from "./pictures/reef.svg";
import space from "./pictures/space.svg";
import town from "./pictures/town.svg";
import type { PictureName } from "./stores";

export const drawings = { lake, balloons, reef, town, space };
export const UNCROPPED: Crop = { x: 0.5, y: 0.5, zoom: 1 };

export interface Picture {
  readonly name: PictureName;
  /** Plain numbers have none. */
  readonly image?: HTMLImageElement;
  readonly crop: Crop;
}

/** Kept so that a new deal shows at once, and a photo outlasts storage that refuses it. */
const loaded = new Map<PictureName, Picture>([["numbers", { name: "numbers", crop: UNCROPPED }]]);

/** Most players never use a photo, so the database is not in the first download. */
const photoStore = () => import("./photo-store");

export function loadedPicture(name: PictureName): Picture | undefined {
  return loaded.get(name);
}

/** Gives `undefined` if there is no such picture, or it cannot be had. */
export async function loadPicture(name: PictureName): Promise<Picture | undefined> {
  if (name === "numbers" || loaded.has(name)) return loaded.get(name);
  const source =
    name === "photo"
      ? await photoStore().then(
          (store) => store.readPhoto(),
          () => undefined,
        )
      : { url: drawings[name], crop: UNCROPPED };
  const image = source && (await imageAt(source.url).catch(() => undefined));
  if (source && image) loaded.set(name, { name, image, crop: source.crop });
  return loaded.get(name);
}

export async function imageAt(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}

export function keepPhoto(image: HTMLImageElement, crop: Crop): Promise<void> {
  loaded.set("photo", { name: "photo", image, crop });
  return photoStore().then((store) => store.writePhoto(image.src, crop));
}

export function forgetPhoto(): Promise<void> {
  loaded.delete("photo");
  return photoStore().then((store) => store.removePhoto());
}

/** The part of an image that a board of this shape shows. It never leaves the image. */
export function cropBox(image: Size, board: Size, crop: Crop): Box {
  const cell = Math.min(image.width / board.width, image.height / board.height) / crop.zoom;
  const [width, height] = [cell * board.width, cell * board.height];
  const left = clamp(crop.x * image.width - width / 2, 0, image.width - width);
  const top = clamp(crop.y * image.height - height / 2, 0, image.height - height);
  return [left, top, width, height];
}
