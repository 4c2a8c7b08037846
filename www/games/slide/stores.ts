// What Slide remembers between visits.
import { boolean, pipe, regex, string } from "valibot";
import { setting } from "../../settings";

/** A drawing, `numbers`, `fringes`, or a photo: `photo` for the first, and then `photo.<key>`. */
export const chosenPicture = setting("slide.picture", pipe(string(), regex(/^[\w.-]+$/)), "lake");
export const wantsNumbers = setting("slide.numbers", boolean(), true);
export const chosenMode = setting(
  "slide.mode",
  pipe(string(), regex(/^([2-9]|10)x([2-9]|10)(-gentle|-relay)?$/)),
  "3x3",
);
export const wantsAnimation = setting("slide.animation", boolean(), true);
export const wantsTimer = setting("slide.timer", boolean(), false);
export const wantsFollowing = setting("slide.following", boolean(), false);
