// The generated bindings would hand a call on a freed game to the WebAssembly, whose refusal
// leaks a little of its stack each time, until every game fails. These refuse it beforehand.
import { Game } from "#full";
import { refusal } from "./refusal.js";

type Call = (...inputs: never[]) => unknown;

let isLoaded = false;
const freed = new WeakSet<Game>();

export function noteLoaded(): void {
  isLoaded = true;
}

function checkLoaded(): void {
  if (!isLoaded) throw refusal("not-loaded", "the engine is not loaded yet: await init() first");
}

/** The same function or class, but it refuses until `init()` has finished. */
export function afterInit<Target extends object>(target: Target): Target {
  return new Proxy(target, {
    apply(call, self, inputs) {
      checkLoaded();
      return Reflect.apply(call as Call, self, inputs);
    },
    construct(type, inputs, subtype) {
      checkLoaded();
      return Reflect.construct(type as Call, inputs, subtype);
    },
  });
}

function unlessFreed(name: string, method: Call): Call {
  return function (this: Game, ...inputs) {
    if (freed.has(this)) throw refusal("freed", `${name}() was called on a game after its free()`);
    return method.apply(this, inputs);
  };
}

/** In place, since the bindings themselves make the games that `restore` and `clone` return. */
export function guardGames(): typeof Game {
  const { prototype } = Game;
  const { free } = prototype;
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    const isPublic = name !== "constructor" && !name.startsWith("_");
    if (isPublic) Object.assign(prototype, { [name]: unlessFreed(name, value as Call) });
  }
  prototype.free = function (this: Game) {
    if (freed.has(this)) return;
    free.call(this);
    freed.add(this);
  };
  if (Symbol.dispose) prototype[Symbol.dispose] = prototype.free;
  Game.restore = afterInit(Game.restore);
  return afterInit(Game);
}
