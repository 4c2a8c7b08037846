// The sheets for looking back on play, which load together.
import { loadWords } from "../../../text";
import { openBookmarks } from "./bookmarks-sheet";
import { openCopy, openPaste } from "./moves-sheets";
import { openShortening } from "./shortening-sheet";
import { openSolutions } from "./solutions-sheet";
import "./study.css";

const sheets = { openBookmarks, openCopy, openPaste, openShortening, openSolutions };

export type StudySheet = keyof typeof sheets;

export async function loadStudy(): Promise<typeof sheets> {
  await loadWords((language) => import(`./text/${language}.ts`));
  return sheets;
}
