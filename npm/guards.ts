// The generated bindings would hand a call on a freed game to the WebAssembly, whose refusal
// leaks a little of its stack each time, until every game fails. These refuse it beforehand.
import { refusal } from "./refusal.js";

type Call = (...inputs: never[]) => unknown;

interface Freeable {
  free(): void;
}

interface GameBindings {
  readonly prototype: Freeable;
  restore: Call;
}

const freed = new WeakSet<Freeable>();

/** One entry point's loader, and wrappers for what it exports that refuse until that has finished. */
export function guardsFor(load: () => Promise<unknown>) {
  let loading: Promise<unknown> | undefined;
  let isLoaded = false;

  /** Calls share one download, and a failed one can be tried again. */
  async function loadOnce(): Promise<unknown> {
    loading ??= load();
    try {
      const loaded = await loading;
      isLoaded = true;
      return loaded;
    } catch (error) {
      loading = undefined;
      throw error;
    }
  }

  function checkLoaded(): void {
    if (!isLoaded) throw refusal("not-loaded", "the engine is not loaded yet: await init() first");
  }

  function afterInit<Target extends object>(target: Target): Target {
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

  /** In place, since the bindings themselves make the games that `restore` and `clone` return. */
  function guardGames<PublicClass>(bindings: GameBindings): PublicClass {
    refuseAfterFree(bindings.prototype);
    bindings.restore = afterInit(bindings.restore);
    // Each build declares the same loose `view()` and `measures()`, and `types.ts` the true ones.
    return afterInit(bindings) as PublicClass;
  }

  return { loadOnce, afterInit, guardGames };
}

function refuseAfterFree(prototype: Freeable): void {
  const { free } = prototype;
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    const isPublic = name !== "constructor" && !name.startsWith("_");
    if (isPublic) Object.assign(prototype, { [name]: unlessFreed(name, value as Call) });
  }
  prototype.free = function (this: Freeable) {
    if (freed.has(this)) return;
    free.call(this);
    freed.add(this);
  };
  if (Symbol.dispose) Object.assign(prototype, { [Symbol.dispose]: prototype.free });
}

function unlessFreed(name: string, method: Call): Call {
  return function (this: Freeable, ...inputs) {
    if (freed.has(this)) throw refusal("freed", `${name}() was called on a game after its free()`);
    return method.apply(this, inputs);
  };
}
