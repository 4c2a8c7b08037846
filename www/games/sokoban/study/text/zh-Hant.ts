import type { Strings } from "../../../../text/table";

export const study: Strings["study"] = {
  pasteHere: "從本關開頭算起的步驟（字母 L、U、R、D）",
  playMoves: "照此走完",
  watch: "觀看",
  copy: "複製",
  yourBest: "你的最佳解法",
  fewestPushes: "你的最少推數",
  fewestMoves: "你的最少步數",
  withHelp: "藉助了提示",
  shortened: "求解器精簡後的解法",
  fromFile: "關卡檔案自帶",
  noSolutions: "過關之後，你的解法會儲存在這裡。",
  aboutWatching: "觀看時可以隨時停下，從那裡接著玩。",
  fewestOf: "目標",
  aims: { pushes: "最少推數", moves: "最少步數" },
  proved: { pushes: "不存在推數更少的解法。", moves: "不存在步數更少的解法。" },
  unbeaten: "你的解法沒有被超越。",
  noneFound: "沒有找到更短的解法。",
  thinkLonger: "再想一會兒",
  saves(moves, pushes) {
    const pushed = pushes !== 0 && `${pushes > 0 ? "少" : "多"}推 ${Math.abs(pushes)} 次`;
    const moved = moves !== 0 && `${moves > 0 ? "少" : "多"}走 ${Math.abs(moves)} 步`;
    return `${[pushed, moved].filter(Boolean).join("，")}。`;
  },
  recordStays: "你的紀錄保持不變。",
  stretch: (first, last) => `你的第 ${first} 至 ${last} 步`,
  markHere: "為當前局面加書籤",
  bookmarked: "已加書籤。",
  noBookmarks: "書籤會記住一個局面，重來之後也能回去。",
  bookmarkRemoved: "已刪除書籤。",
  lines: "試過的走法",
  noLines: "復原後改走別的路，原來的走法會留在這裡。",
};
