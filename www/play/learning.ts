// What a game may provide besides play, in its `learning/index.ts` and `editor/index.ts`.
import type { Game } from "#full";
import type { Activity } from "./contract";
import type { ReplayExits } from "./replaying";
import type { GameScreen } from "./screen";

/** Each does its slow work first, and then gives the way to start the activity. */
export interface Learning {
  lesson(screen: GameScreen, topic: string): Promise<() => Activity>;
  review(screen: GameScreen, game: Game, exits: ReplayExits): Promise<() => Activity>;
}

/** Reads the draft with this key, and gives the way to start editing it. */
export type Editor = (screen: GameScreen, key: string) => Promise<() => Activity>;
