import { loadWords } from "../../../text";
import { loadReadingWords } from "../../../text/reading";

export async function loadEditorWords(): Promise<void> {
  await Promise.all([loadWords((language) => import(`./text/${language}.ts`)), loadReadingWords()]);
}
