// Finds the links that carry a friend's results, in the text of a whole chat.

const LINK = /(?:length(?:=|%3D)(\d+)(?:#|%23))?(daily\/[\d-]{10}\/shared\/|challenge\/[a-z]+\/)/gi;
const LONGEST_ADDRESS = 32_000;

/** The address of each day's link, challenge and reply, once each, in the order of the text. */
export function friendAddressesIn(chat: string): string[] {
  // Links are ASCII, so a UTF-16 file differs only by its zeros. Redirects and JSON escape slashes.
  const text = chat.replaceAll("\0", "").replace(/%(?:25)*2F|\\\//gi, "/");
  const starts = [...text.matchAll(LINK)];
  const addresses = starts.map(({ 0: opening, 1: statedLength, 2: prefix = "", index }, place) => {
    const onward = text.slice(index + opening.length, starts[place + 1]?.index);
    // The stated length counts the `#`.
    return prefix + dataAtStartOf(onward, Number(statedLength ?? 0) - 1 - prefix.length);
  });
  return [...new Set(addresses)];
}

/** Mail breaks a long link into lines and may quote them, so a short one reads on to its length. */
function dataAtStartOf(text: string, length: number): string {
  const [broken = ""] = /^[a-z\d\s>-]*/i.exec(text.slice(0, 2 * LONGEST_ADDRESS)) ?? [];
  let data = "";
  for (const part of broken.split(/[\s>]+/)) {
    data += part;
    if (data.length >= length) break;
  }
  return length > 0 ? data.slice(0, length) : data.replace(/(?<!-)-+$/, "");
}
