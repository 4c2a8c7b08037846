import type { Strings } from "../../../text/table";

export const sokobanHints: Strings["sokobanHints"] = {
  solvable: (left) => `仍然有解：還要推 ${left} 次。`,
  pushIt: (way) => `把標出的箱子向${way}推。`,
  nextPush: "推一下",
  playRest: "自動走完",
  lost: "這個局面已經無解。",
  goBack: "復原到還有解的局面",
  unsolvable: "這一關無解。",
  outOfTime: "時間到了，還沒找到解法。",
  thinkLonger: "再想一會兒",
  retrace: "退回到有解處",
};
