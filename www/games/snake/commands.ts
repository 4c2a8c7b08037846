/** What the toolbar and the cards ask of the controller. */
export interface Commands {
  pause(): void;
  openOptions(): void;
  openStages(): void;
}
