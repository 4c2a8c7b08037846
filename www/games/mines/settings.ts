import { boolean } from "valibot";
import { setting } from "../../settings";

export const holdDigs = setting("mines.holdDigs", boolean(), true);
