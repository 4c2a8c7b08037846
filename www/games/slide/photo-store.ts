// The player's photo as it is stored.
import { type InferOutput, maxValue, minValue, number, object, pipe, regex, string } from "valibot";
import type { Format } from "../../storage/format";
import { read, write } from "../../storage/outbox";

export const MOST_ZOOM = 4;
const between = (least: number, most: number) => pipe(number(), minValue(least), maxValue(most));

/** The crop's middle, as fractions of the image, and its zoom. So it suits a board of any shape. */
const cropSchema = object({ x: between(0, 1), y: between(0, 1), zoom: between(1, MOST_ZOOM) });
export type Crop = InferOutput<typeof cropSchema>;

const PHOTO_KEY = "slide";
export const photos: Format<{ url: string; crop: Crop }> = {
  name: "photo",
  version: 1,
  // Any other address could make the page ask a server for it.
  schema: object({ url: pipe(string(), regex(/^data:image\//)), crop: cropSchema }),
};

export const readPhoto = () => read((entries) => entries.get(photos, PHOTO_KEY));
export const writePhoto = (url: string, crop: Crop) =>
  write((entries) => entries.set(photos, PHOTO_KEY, { url, crop }));
export const removePhoto = () => write(async (entries) => entries.remove(photos, PHOTO_KEY));
