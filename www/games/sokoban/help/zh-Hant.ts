import { byDevice } from "../../../text/device";

export const steps = [
  "把每個箱子推到目標點上。箱子不能拉。",
  byDevice("滑動走一步，或點一下想去的地方。", "方向鍵走一步，或點一下想去的地方。"),
  "把箱子拖到要去的位置。",
  "變紅的箱子已經卡死，請復原。",
  "標準推數就是最少推數，達到可得三星。",
];

export const keys =
  "方向鍵或 WASD 走一步，H 給出提示。按 Tab 進入棋盤後，用方向鍵和 Enter 鍵選擇格子。";
