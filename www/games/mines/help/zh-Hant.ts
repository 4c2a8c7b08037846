import { byDevice } from "../../../text/device";

export const steps = [
  byDevice("點按格子挖開。挖開所有安全格即獲勝。", "點一下格子挖開。挖開所有安全格即獲勝。"),
  "數字表示它周圍有幾個雷。",
  byDevice("長按給雷插旗。", "右鍵給雷插旗。"),
  byDevice(
    "數字周圍的旗插夠後，點按它可挖開其餘格子。",
    "數字周圍的旗插夠後，點一下它可挖開其餘格子。",
  ),
  "從不需要猜。「提示」會告訴你為什麼。",
];

export const keys =
  "方向鍵移動，Enter 挖開，F 或右鍵插旗。M 切換插旗模式，H 提示，O 顯示機率，L 開啟課程。";
