// An id that has lost its end can still name a board, so its link says how long it should be.
import { currentAddress, linkTo } from "./navigation";

export function boardLink(id: string): string {
  const link = new URL(linkTo(id));
  link.search = `length=${lengthOf(link.hash)}`;
  return link.href;
}

/** Whether this visit came by a board's link that has lost its end. */
export function cameByCutLink(): boolean {
  const wanted = new URLSearchParams(location.search).get("length");
  if (wanted === null) return false;
  const isCut = currentAddress() !== "" && lengthOf(location.hash) < Number(wanted);
  // The length must not outlast its link, but a reload must still refuse a cut one.
  if (!isCut) history.replaceState(history.state, "", linkTo(currentAddress()));
  return isCut;
}

/** An escape counts as one character, since apps that pass links on may add or undo some. */
function lengthOf(hash: string): number {
  return hash.replace(/%\w?$/, "").replace(/%\w\w/g, "%").length;
}
