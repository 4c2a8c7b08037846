import type { Strings } from "../../../../text/table";

export const packs: Strings["packs"] = {
  quickPlay: "隨手玩",
  packs: "關卡集",
  make: "自製",
  about: "選擇、拖入或貼上 XSB、SOK、TXT、SLC、ZIP 檔案即可匯入。關卡只儲存在本機。",
  chooseFiles: "選擇檔案",
  pasteHere: "或把關卡貼上到這裡",
  importText: "匯入文字",
  pasted: "貼上的關卡",
  reading: "正在讀取…",
  imported: (count) => `已匯入 ${count} 關。`,
  alreadyHere: "這個關卡集已經匯入過了。",
  leftOut: (count) => `有 ${count} 關未能匯入`,
  solutionsLeftOut: (count) => `有 ${count} 個解法不能過關，未匯入。`,
  atLine: (title, line) => `${title}，第 ${line} 行：`,
  progress: (solved, total) => `已過 ${solved} 關，共 ${total} 關`,
  solved: "已過關",
  find: "編號、標題或作者",
  noMatch: "沒有符合的關卡。",
  export: "匯出",
  remove: "刪除",
  removed: "已刪除關卡集，你的解法仍然保留。",
  errors: {
    "no-levels": "裡面沒有找到關卡。",
  },
};
