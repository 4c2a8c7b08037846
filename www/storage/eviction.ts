/** Only Safari on iOS has `standalone`, which is true in a Home Screen app. */
export function isInSafariTab(): boolean {
  return "standalone" in navigator && navigator.standalone === false;
}
