// Which of the page's languages a player reads.

export const languages = ["en", "zh", "zh-Hant"] as const;
export type Language = (typeof languages)[number];

/** The first of a browser's languages that we have. The preload script holds a copy of this. */
export function languageFor(tags: readonly string[]): Language {
  const tag = tags.find((one) => /^(en|zh)\b/i.test(one)) ?? "en";
  if (/^en/i.test(tag)) return "en";
  return /^zh-(hant|tw|hk|mo)\b/i.test(tag) ? "zh-Hant" : "zh";
}
