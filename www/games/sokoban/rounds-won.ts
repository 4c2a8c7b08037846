// The run through the classic rounds.

/** How many rounds in a row, from the first, are won once this one is. */
export function roundsWonAfter(wonBefore: number, round: number): number {
  return round === 1 || round === wonBefore + 1 ? round : wonBefore;
}
