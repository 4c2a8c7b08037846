// What Slide remembers between visits.
import { boolean, picklist, pipe, regex, string } from "valibot";
import { setting } from "../../settings";

export const PICTURES = ["lake", "balloons", "reef", "town", "space", "numbers", "photo"] as const;
export type PictureName = (typeof PICTURES)[number];

export const chosenPicture = setting("slide.picture", picklist(PICTURES), "lake");
export const wantsNumbers = setting("slide.numbers", boolean(), true);
export const chosenMode = setting(
  "slide.mode",
  pipe(string(), regex(/^([2-9]|10)x([2-9]|10)(-gentle)?$/)),
  "3x3",
);
