// Small values of one kind, by key. Each is read afresh, so two tabs see each other's work.
import { asideKey, type Format, unwrap, wrap } from "./envelope";
import { local } from "./local";
import { reportTrouble } from "./trouble";

export class Store<Value> {
  /** Unreadable entries that had no room to move aside. They are never written over. */
  readonly #stuck = new Set<string>();
  /** The entry last read or written. While its text stands, it needs no checking again. */
  #known: { readonly text: string; readonly value: Value } | undefined;

  constructor(readonly format: Format<Value>) {}

  get(key: string): Value | undefined {
    const text = local.read(this.#fullKey(key));
    if (text === undefined || this.#stuck.has(key)) return undefined;
    if (text === this.#known?.text) return this.#known.value;
    const value = unwrap(text, this.format.schema);
    if (value === undefined) this.setAside(key);
    else this.#known = { text, value };
    return value;
  }

  set(key: string, value: Value): void {
    // Reading moves an unreadable entry out of the way.
    this.get(key);
    if (this.#stuck.has(key)) return;
    this.#known = { text: wrap(value), value };
    local.write(this.#fullKey(key), this.#known.text);
  }

  remove(key: string): void {
    local.remove(this.#fullKey(key));
  }

  keys(): string[] {
    const start = this.#fullKey("");
    const ours = local.keys().filter((key) => key.startsWith(start));
    return ours.map((key) => key.slice(start.length));
  }

  /** Keeps an entry that cannot be used, where backups still find it. */
  setAside(key: string): void {
    const fullKey = this.#fullKey(key);
    if (local.write(asideKey(fullKey), local.read(fullKey) ?? "")) local.remove(fullKey);
    else this.#stuck.add(key);
    reportTrouble("setAside");
  }

  #fullKey(key: string): string {
    return `${this.format.name}.${key}`;
  }
}
