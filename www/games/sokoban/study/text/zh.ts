import type { Strings } from "../../../../text/table";

export const study: Strings["study"] = {
  pasteHere: "从本关开头算起的步骤（字母 L、U、R、D）",
  playMoves: "照此走完",
  watch: "观看",
  copy: "复制",
  yourBest: "你的最佳解法",
  fewestPushes: "你的最少推数",
  fewestMoves: "你的最少步数",
  withHelp: "借助了提示",
  shortened: "求解器精简后的解法",
  fromFile: "关卡文件自带",
  noSolutions: "过关之后，你的解法会保存在这里。",
  aboutWatching: "观看时可以随时停下，从那里接着玩。",
  fewestOf: "目标",
  aims: { pushes: "最少推数", moves: "最少步数" },
  proved: { pushes: "不存在推数更少的解法。", moves: "不存在步数更少的解法。" },
  unbeaten: "你的解法没有被超越。",
  noneFound: "没有找到更短的解法。",
  thinkLonger: "再想一会儿",
  saves(moves, pushes) {
    const pushed = pushes !== 0 && `${pushes > 0 ? "少" : "多"}推 ${Math.abs(pushes)} 次`;
    const moved = moves !== 0 && `${moves > 0 ? "少" : "多"}走 ${Math.abs(moves)} 步`;
    return `${[pushed, moved].filter(Boolean).join("，")}。`;
  },
  recordStays: "你的纪录保持不变。",
  stretch: (first, last) => `你的第 ${first} 至 ${last} 步`,
  markHere: "为当前局面加书签",
  bookmarked: "已加书签。",
  noBookmarks: "书签会记住一个局面，重来之后也能回去。",
  bookmarkRemoved: "已删除书签。",
  lines: "试过的走法",
  noLines: "撤销后改走别的路，原来的走法会留在这里。",
};
