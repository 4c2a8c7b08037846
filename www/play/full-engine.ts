// The full engine on the page itself, for the editor.
import load from "#full";
import { compileEngine, FULL_ENGINE } from "../worker/engines";

let starting: Promise<unknown> | undefined;

export async function startFullEngine(): Promise<void> {
  const module = await compileEngine(FULL_ENGINE);
  starting ??= load({ module_or_path: module });
  await starting;
}
