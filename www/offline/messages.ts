/**
 * What a page asks of the service worker. A port that is sent along hears the outcome.
 * - `repair`: download what the copy lacks, and say whether it is whole. Tabs of earlier releases
 *   send this word too.
 * - `tidyFor`: delete the other builds' files, if a page of this revision is all that is open.
 */
export type WorkerMessage = "repair" | { readonly tidyFor: string | undefined };
