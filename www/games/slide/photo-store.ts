// The player's photo as it is stored.
import { type InferOutput, maxValue, minValue, number, object, pipe, regex, string } from "valibot";
import { LargeStore } from "../../storage/large-store";

export const MOST_ZOOM = 4;
const between = (least: number, most: number) => pipe(number(), minValue(least), maxValue(most));

/** The crop's middle, as fractions of the image, and its zoom. So it suits a board of any shape. */
const cropSchema = object({ x: between(0, 1), y: between(0, 1), zoom: between(1, MOST_ZOOM) });
export type Crop = InferOutput<typeof cropSchema>;

const PHOTO_KEY = "slide";
const photos = new LargeStore({
  name: "photo",
  // Any other address could make the page ask a server for it.
  schema: object({ url: pipe(string(), regex(/^data:image\//)), crop: cropSchema }),
});

export const readPhoto = () => photos.get(PHOTO_KEY);
export const writePhoto = (url: string, crop: Crop) => photos.set(PHOTO_KEY, { url, crop });
export const removePhoto = () => photos.remove(PHOTO_KEY);
