// Loads a picture by its name.
import { loadPhoto } from "./album/album";
import { loadBuiltIn } from "./built-in";
import { drawingAt, isPhoto, type Picture } from "./pictures";
// The first picture comes with the script, which spares a new player one round trip.
import lake from "./pictures/lake.svg?inline";

/** Kept so that a new deal shows at once. */
export const latest: { picture?: Picture } = {};

/** Gives `undefined` if there is no such picture, or it cannot be had. */
export async function loadPicture(name: string): Promise<Picture | undefined> {
  try {
    if (isPhoto(name)) return await loadPhoto(name);
    if (name === latest.picture?.name) return latest.picture;
    if (name === "lake") return await drawingAt(name, lake);
    return await loadBuiltIn(name);
  } catch {
    return undefined;
  }
}
