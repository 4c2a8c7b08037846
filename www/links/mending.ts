// Undoes what a message did to the link that this visit came by. The engine does the reading.
import { codeOf } from "../errors";
import { ask } from "../worker/client";
import { addressOfBoard } from "./board-link";
import { currentAddress, linkTo } from "./navigation";

/** Puts the mended link in the address bar, and says whether that changed the address. */
export async function mendLink(signal: AbortSignal): Promise<boolean> {
  for (const spelling of spellingsOf(location.href)) {
    const address = await ask("readLink", [spelling], { signal }).catch((error: unknown) => {
      if (codeOf(error) === "cut-link") throw error;
      // The strict reading says what else is wrong.
      return undefined;
    });
    if (address === undefined || signal.aborted) continue;
    const mended = addressOfBoard(address);
    if (mended === currentAddress()) return false;
    history.replaceState(history.state, "", linkTo(mended));
    return true;
  }
  return false;
}

/** The browser escapes a quotation mark or a Chinese full stop that came with the link. */
function spellingsOf(link: string): Set<string> {
  try {
    return new Set([link, decodeURI(link)]);
  } catch {
    return new Set([link]);
  }
}
