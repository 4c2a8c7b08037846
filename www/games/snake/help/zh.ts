import { byDevice } from "../../../text/device";

export const steps = [
  byDevice("在任意位置滑动来转向。", "用方向键转向。"),
  "吃苹果得分，身体也会变长。",
  "别撞墙，也别撞到自己。",
  "“关卡”是有目标的短局，“模式”里有花样玩法。",
  "自动驾驶可以替你玩。",
];

export const keys = "方向键或 WASD 转向，空格暂停，H 开关自动驾驶，+ 为它加速。";
