// The album and the gallery as they are stored.
import {
  array,
  type InferOutput,
  integer,
  maxLength,
  maxValue,
  minValue,
  number,
  object,
  optional,
  pipe,
  record,
  regex,
  string,
} from "valibot";
import { type Kind, mergeRecords, originalKey } from "../../../storage/merging";

export const MOST_ZOOM = 4;
const between = (least: number, most: number) => pipe(number(), minValue(least), maxValue(most));
const whole = (least: number, most: number) => pipe(between(least, most), integer());
/** Any other address could make the page ask a server for it. */
const dataUrl = pipe(string(), regex(/^data:image\//));

/** The crop's middle, as fractions of the image, and its zoom. So it suits a board of any shape. */
const cropSchema = object({ x: between(0, 1), y: between(0, 1), zoom: between(1, MOST_ZOOM) });
/** The board by which an image that was sent is shuffled. */
export const cutSchema = object({
  width: whole(2, 10),
  height: whole(2, 10),
  tiles: pipe(array(whole(0, 99)), maxLength(100)),
});
const photoSchema = object({ url: dataUrl, crop: cropSchema, cut: optional(cutSchema) });

export type Crop = InferOutput<typeof cropSchema>;
export type Cut = InferOutput<typeof cutSchema>;
export type Photo = InferOutput<typeof photoSchema>;

/** Keys are `slide`, for the one photo of the first release, and `slide.<key>`. */
export const photos: Kind<Photo> = {
  name: "photo",
  version: 1,
  schema: photoSchema,
  merge: (here, other) => (here.url === other.url ? here : undefined),
  familyOf: originalKey,
};

/** Under the same keys, so that listing the album reads no whole photo. */
export const thumbnails: Kind<{ url?: string }> = {
  name: "slide-thumbnail",
  version: 1,
  schema: object({ url: optional(dataUrl) }),
  merge: (here) => here,
  things: () => ({}),
  partOf: photos,
};

/** Keys are pictures' names, and each holds the most stars won at each size. */
export const gallery: Kind<Record<string, number>> = {
  name: "slide-gallery",
  version: 1,
  schema: record(pipe(string(), regex(/^\d+x\d+$/)), whole(1, 3)),
  merge: (here, other) => mergeRecords(here, other, Math.max),
};
