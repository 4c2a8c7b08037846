import type { Strings } from "../../../text/table";

export const sokobanHints: Strings["sokobanHints"] = {
  solvable: (left) => `仍然有解：还要推 ${left} 次。`,
  pushIt: (way) => `把标出的箱子向${way}推。`,
  nextPush: "推一下",
  playRest: "自动走完",
  lost: "这个局面已经无解。",
  goBack: "撤销到还有解的局面",
  unsolvable: "这一关无解。",
  outOfTime: "时间到了，还没找到解法。",
  thinkLonger: "再想一会儿",
  retrace: "退回到有解处",
};
