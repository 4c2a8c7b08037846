import { byDevice } from "../../../text/device";

export const steps = [
  "把每个箱子推到目标点上。箱子不能拉。",
  byDevice("滑动走一步，或点击想去的地方。", "方向键走一步，或点击想去的地方。"),
  "把箱子拖到要去的位置。",
  "变红的箱子已经卡死，请撤销。",
  "标准推数就是最少推数，达到可得三星。",
];

export const keys =
  "方向键或 WASD 走一步，H 给出提示。按 Tab 进入棋盘后，用方向键和回车键选择格子。";
