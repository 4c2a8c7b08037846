/** Lower is better. Stored scores have no rank beside them, and only Snake's count upwards. */
export function rankOf(game: string, score: number): number {
  return game === "snake" ? -score : score;
}
