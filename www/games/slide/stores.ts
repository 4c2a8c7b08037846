// What Slide remembers between visits.
import { boolean, pipe, regex, string } from "valibot";
import { setting } from "../../settings";

/** A drawing, `numbers`, `fringes`, or a photo: `photo` for the first, and then `photo.<key>`. */
const pictureName = pipe(string(), regex(/^[\w.-]+$/));

export const chosenPicture = setting("slide.picture", pictureName, "lake");
/** The drawing or photo to go back to from plain numbers. */
export const previousPicture = setting("slide.previousPicture", pictureName, "lake");
/** What the sender of a gift last typed. */
export const giftMessage = setting("slide.giftMessage", string(), "");
export const wantsNumbers = setting("slide.numbers", boolean(), true);
/** Empty until one is chosen. */
export const chosenMode = setting(
  "slide.mode",
  pipe(string(), regex(/^([2-9]|10)x([2-9]|10)(-gentle|-relay)?$/)),
  "",
);
export const wantsAnimation = setting("slide.animation", boolean(), true);
export const wantsTimer = setting("slide.timer", boolean(), false);
export const wantsFollowing = setting("slide.following", boolean(), false);
