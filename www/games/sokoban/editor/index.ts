// What the shell loads for the editor.
import { sokobanDraftOf } from "#full";
import type { Editor } from "../../../play/learning";
import { read } from "../../../storage/outbox";
import { Editing } from "./editing";
import { begun } from "./history";
import { drafts } from "./store";

const editor: Editor = async (screen, key) => {
  const stored = await read((all) => all.get(drafts, key));
  return () => new Editing(screen, key, stored ?? begun(sokobanDraftOf("")));
};

export default editor;
