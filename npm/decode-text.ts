// Text from bytes of unknown encoding. The detector is large, so the page imports this late.
import { chardet } from "jschardet";

/** A few short titles cannot choose among eighty encodings, so a guess is one of these. */
const GUESSES = ["cp1252", "cp1251", "gb18030", "big5hkscs", "cp932", "utf-8"];

/** The detector's names for what `TextDecoder` calls something else. */
const LABELS: Readonly<Record<string, string>> = {
  "utf-8-sig": "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  big5hkscs: "big5",
  cp874: "windows-874",
  cp932: "shift_jis",
  cp949: "euc-kr",
  euc_jis_2004: "euc-jp",
  euc_kr: "euc-kr",
  iso2022_jp_2: "iso-2022-jp",
  "mac-cyrillic": "x-mac-cyrillic",
  "mac-roman": "macintosh",
  shift_jis_2004: "shift_jis",
};

/** Every encoding that both libraries know. A file can name any of them in its XML. */
const ENCODINGS = [
  ...Object.keys(LABELS),
  ...["ascii", "utf-8", "utf-16", "gb18030", "koi8-r", "koi8-u", "cp866", "tis-620"],
  ...[0, 1, 2, 3, 4, 5, 6, 7, 8].map((digit) => `cp125${digit}`),
  ...[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 14, 15].map((part) => `iso8859-${part}`),
];

/** More than the detector looks at. */
const LARGEST_SAMPLE = 2 ** 16;

export function decodeText(bytes: Uint8Array): string {
  const candidates = chardet.detectAll(wordsOf(bytes), {
    includeEncodings: ENCODINGS,
    compatNames: false,
    ignoreThreshold: true,
  });
  const best = candidates.find(
    ({ encoding, confidence }) =>
      confidence >= chardet.DETERMINISTIC_CONFIDENCE || GUESSES.includes(encoding ?? ""),
  );
  const name = best?.encoding ?? "utf-8";
  // To the detector, "utf-16" is either order of bytes behind a mark.
  const label = name === "utf-16" && bytes[0] === 0xfe ? "utf-16be" : (LABELS[name] ?? name);
  return decodeAs(label, bytes);
}

/**
 * A level file is nearly all boards, which are alike in every encoding and would drown its
 * titles. So the detector gets only an XML declaration and the words that are not ASCII.
 */
function wordsOf(bytes: Uint8Array): Uint8Array {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are the high bytes of UTF-16.
  const words = /<\?xml[^<>]*>|[\x01-\x06\x80-\uffff].*/g;
  const oneSignAByte = decodeAs("latin1", bytes);
  const sample: number[] = [];
  for (const { 0: found, index } of oneSignAByte.matchAll(words)) {
    if (sample.length >= LARGEST_SAMPLE) break;
    if (sample.length > 0) sample.push(0x20, 0x20);
    const start = wordStart(oneSignAByte, index);
    const end = index + Math.min(found.length, LARGEST_SAMPLE);
    // Whole pairs of bytes, in case it is UTF-16.
    for (const byte of bytes.subarray(start - (start % 2), end + (end % 2))) sample.push(byte);
  }
  return Uint8Array.from(sample);
}

/** In UTF-16, as far back as it takes for the zeros of ASCII to show the order of bytes. */
function wordStart(text: string, index: number): number {
  const before = text.slice(Math.max(0, index - 40), index);
  return index - before.length + before.search(/(\0.*|\w{0,20})$/);
}

function decodeAs(label: string, bytes: Uint8Array): string {
  // Unless it streams, Node 20 decodes windows-1252 without its quotes and dashes.
  return new TextDecoder(label).decode(bytes, { stream: true });
}
