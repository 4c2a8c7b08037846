import type { Strings } from "../../../../text/table";

export const packs: Strings["packs"] = {
  quickPlay: "随手玩",
  packs: "关卡集",
  make: "自制",
  about: "选择、拖入或粘贴 XSB、SOK、TXT、SLC、ZIP 文件即可导入。关卡只保存在本机。",
  chooseFiles: "选择文件",
  pasteHere: "或把关卡粘贴到这里",
  importText: "导入文本",
  pasted: "粘贴的关卡",
  reading: "正在读取…",
  imported: (count) => `已导入 ${count} 关。`,
  alreadyHere: "这个关卡集已经导入过了。",
  leftOut: (count) => `有 ${count} 关未能导入`,
  solutionsLeftOut: (count) => `有 ${count} 个解法不能过关，未导入。`,
  atLine: (title, line) => `${title}，第 ${line} 行：`,
  progress: (solved, total) => `已过 ${solved} 关，共 ${total} 关`,
  solved: "已过关",
  find: "序号、标题或作者",
  noMatch: "没有符合的关卡。",
  export: "导出",
  remove: "删除",
  removed: "已删除关卡集，你的解法仍然保留。",
  errors: {
    "no-levels": "里面没有找到关卡。",
  },
};
