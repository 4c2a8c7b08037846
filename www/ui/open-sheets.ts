// Which sheets are open.

export interface Sheet {
  readonly title: string;
  /** Aborts when the sheet closes, by whatever means. */
  readonly closed: AbortSignal;
  close(): void;
}

export const openSheets = new Set<Sheet>();

/** Sends `change` when a sheet opens or closes, so that a game can pause under it. */
export const sheetEvents = new EventTarget();

export function isSheetOpen(): boolean {
  return openSheets.size > 0;
}

export function closeSheets(): void {
  for (const sheet of [...openSheets].reverse()) sheet.close();
}
