// The one table of strings. English sets its type, so a string that another language
// lacks fails the type check. Each section is downloaded when it is needed, in one language.

import type { Language } from "../language";
import type { shell } from "./en";

/** A game's English text adds its section to this. */
// biome-ignore lint/suspicious/noEmptyInterface: it is merged with the games' declarations
export interface Sections {}

export type Strings = typeof shell & Sections;

export const tables = { en: {}, zh: {}, "zh-Hant": {} } as Record<Language, Strings>;
