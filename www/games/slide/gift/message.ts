// A message as it travels in a link: UTF-8 in base64url, so that a glance does not give it away.

export const LONGEST_MESSAGE = 100;

export function encodeMessage(text: string): string {
  const bytes = new TextEncoder().encode(tidy(text));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** Nothing for one that is empty or damaged. */
export function decodeMessage(token: string): string | undefined {
  try {
    const binary = atob(token.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
    return tidy(new TextDecoder("utf-8", { fatal: true }).decode(bytes)) || undefined;
  } catch {
    return undefined;
  }
}

function tidy(text: string): string {
  return [...text.replace(/[\s\p{Cc}]+/gu, " ").trim()].slice(0, LONGEST_MESSAGE).join("");
}
