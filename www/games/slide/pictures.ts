// Loads the picture that the player has chosen.
import type { Size } from "../../board/geometry";
import { clamp } from "../../board/geometry";
import type { Box } from "../../board/shapes";
import { codedError, codeOf } from "../../errors";
import { explain, t } from "../../text";
import { toast, warn } from "../../ui/toast";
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

/** Kept so that a new deal shows at once. */
const loaded = new Map<PictureName, Picture>([["numbers", { name: "numbers", crop: UNCROPPED }]]);
/** Storage refused the photo in `loaded`, so it lasts for this visit alone. */
let isPhotoUnsaved = false;

const photoStore = () => import("./photo-store");

export function loadedPicture(name: PictureName): Picture | undefined {
  return loaded.get(name);
}

/** Gives `undefined` if there is no such picture, or it cannot be had. */
export async function loadPicture(name: PictureName): Promise<Picture | undefined> {
  if (name === "photo" && !isPhotoUnsaved) return loadPhoto();
  if (name === "photo" || name === "numbers" || loaded.has(name)) return loaded.get(name);
  const image = await imageAt(drawings[name]).catch(() => undefined);
  if (image) loaded.set(name, { name, image, crop: UNCROPPED });
  return loaded.get(name);
}

/** It is read each time, since a backup or another tab may have replaced it. */
async function loadPhoto(): Promise<Picture | undefined> {
  try {
    const stored = await (await photoStore()).readPhoto();
    const known = loaded.get("photo")?.image;
    const image = stored && (known?.src === stored.url ? known : await imageAt(stored.url));
    if (stored && image) loaded.set("photo", { name: "photo", image, crop: stored.crop });
    else loaded.delete("photo");
  } catch (error) {
    toast(explain(codeOf(error) ? error : codedError("photo-unreadable")));
  }
  return loaded.get("photo");
}

export async function imageAt(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}

export async function keepPhoto(image: HTMLImageElement, crop: Crop): Promise<void> {
  loaded.set("photo", { name: "photo", image, crop });
  isPhotoUnsaved = true;
  try {
    await (await photoStore()).writePhoto(image.src, crop);
    isPhotoUnsaved = false;
  } catch (error) {
    warn(`${explain(error)} ${t.slide.photoNotKept}`);
  }
}

export async function forgetPhoto(): Promise<void> {
  await (await photoStore()).removePhoto();
  loaded.delete("photo");
  isPhotoUnsaved = false;
}

/** The part of an image that a board of this shape shows. It never leaves the image. */
export function cropBox(image: Size, board: Size, crop: Crop): Box {
  const cell = Math.min(image.width / board.width, image.height / board.height) / crop.zoom;
  const [width, height] = [cell * board.width, cell * board.height];
  const left = clamp(crop.x * image.width - width / 2, 0, image.width - width);
  const top = clamp(crop.y * image.height - height / 2, 0, image.height - height);
  return [left, top, width, height];
}
