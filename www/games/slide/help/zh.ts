import { byDevice } from "../../../text/device";

export const steps = [
  "把方块按顺序排好，空格在最后。",
  byDevice("点按或拖动与空格同行同列的方块。", "点击与空格同行同列的方块，或用方向键。"),
  "先排好最上面一行，再逐行往下。",
  "卡住了？“提示”会指路，课程会教方法。",
  "步数越少，星越多。",
];

export const keys = "方向键或 WASD 移动方块，H 提示，P 查看原图。";
