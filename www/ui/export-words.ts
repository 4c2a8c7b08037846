// Apart from the shell's words, which are part of the first download.
import type { Language } from "../language";
import { currentLanguage } from "../text";

const en = {
  copy: "Copy",
  copied: "Copied.",
  copyByHand: "The text is selected. Copy it from there.",
  saveFile: "Save file",
  showText: "Show as text",
  part: (place: number, count: number) => `Part ${place} of ${count}`,
  inParts: "It is too large for one file. Save every part; each opens by itself.",
};

const byLanguage: Record<Language, typeof en> = {
  en,
  zh: {
    copy: "复制",
    copied: "已复制。",
    copyByHand: "文字已选中，请手动复制。",
    saveFile: "保存文件",
    showText: "显示为文字",
    part: (place, count) => `第 ${place} 部分，共 ${count} 部分`,
    inParts: "内容太大，一个文件放不下。请保存每一部分，它们都能单独打开。",
  },
  "zh-Hant": {
    copy: "複製",
    copied: "已複製。",
    copyByHand: "文字已選取，請手動複製。",
    saveFile: "儲存檔案",
    showText: "顯示為文字",
    part: (place, count) => `第 ${place} 部分，共 ${count} 部分`,
    inParts: "內容太大，一個檔案放不下。請儲存每一部分，它們都能單獨開啟。",
  },
};

export function exportWords(): typeof en {
  return byLanguage[currentLanguage()];
}
