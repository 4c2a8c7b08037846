import { byDevice } from "../../../text/device";

export const steps = [
  "把方塊按順序排好，空格在最後。",
  byDevice("點按或拖動與空格同行同列的方塊。", "點一下與空格同行同列的方塊，或用方向鍵。"),
  "先排好最上面一行，再逐行往下。",
  "卡住了？「提示」會指路，課程會教方法。",
  "步數越少，星越多。",
];

export const keys = "方向鍵或 WASD 移動方塊，H 提示，P 檢視原圖。";
