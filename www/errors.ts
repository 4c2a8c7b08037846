// Faults carry a code, from the engine or from the page, that `explain` puts into words.
import type { Details } from "#full";

export function codedError(code: string, message: string = code, details?: Details): Error {
  return Object.assign(new Error(message), { code, details });
}

export function codeOf(error: unknown): string | undefined {
  const hasCode = error instanceof Error && "code" in error;
  return hasCode && typeof error.code === "string" ? error.code : undefined;
}

/** Where the trouble is, such as a row or a repeated number, if the engine said. */
export function detailsOf(error: unknown): Details | undefined {
  return (error as { details?: Details } | null | undefined)?.details;
}
