import { boolean } from "valibot";
import { setting } from "../../settings";

/** Kept, so that a tap meant as a flag does not dig after a reload. */
export const flagMode = setting("mines.flagMode", boolean(), false);
export const holdDigs = setting("mines.holdDigs", boolean(), true);
