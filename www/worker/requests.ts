// What the worker can be asked: any function of the full engine, with the types that Rust
// gives it, and the few below. A `Game` among the inputs crosses as its save.
import * as engine from "#full";

export const requests = {
  ...engine,

  /** The notes let the page's copy of the game give the next hints by itself. */
  hint(game: engine.Game, budgetMs: number) {
    return { advice: engine.advise(game, budgetMs), notes: engine.notesOf(game) };
  },

  async readLevelFile(file: Uint8Array) {
    // Its libraries are large, and a hint has no need of them.
    const { textFilesIn } = await import("../../lib/text-files");
    return engine.readPack(textFilesIn(file));
  },

  async readBoardFile(file: Uint8Array) {
    const { textOf } = await import("../../lib/text-files");
    return engine.readBoardText(textOf(file));
  },
};

type Requests = typeof requests;
type Callable<Name extends keyof Requests> = Extract<Requests[Name], (...inputs: never) => unknown>;

export type RequestName = {
  [Name in keyof Requests]: Callable<Name> extends never ? never : Name;
}[keyof Requests];
export type Inputs<Name extends RequestName> = Parameters<Callable<Name>>;
export type Answer<Name extends RequestName> = Awaited<ReturnType<Callable<Name>>>;

export interface Request {
  readonly name: RequestName;
  readonly inputs: readonly ({ readonly save: string } | { readonly value: unknown })[];
  readonly budgetMs: number;
}

/** A fault with no code is a crash, after which the worker is not trusted again. */
export type Reply =
  | { readonly progress: number }
  | { readonly answer: unknown }
  | {
      readonly message: string;
      readonly code: string | undefined;
      readonly details: engine.Details | undefined;
    };
