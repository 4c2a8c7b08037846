import { byDevice } from "../../../text/device";

export const steps = [
  byDevice("在任意位置滑動來轉向。", "用方向鍵轉向。"),
  "吃蘋果得分，身體也會變長。",
  "別撞牆，也別撞到自己。",
  "「關卡」是有目標的短局，「模式」裡有花樣玩法。",
  "自動駕駛可以替你玩。",
];

export const keys = "方向鍵或 WASD 轉向，空白鍵暫停，H 開關自動駕駛，+ 為它加速。";
