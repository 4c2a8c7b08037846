// Apart from the shell's words, which are part of the first download.
import type { Language } from "../language";
import type { OfflineStatus } from "./status";

export const offlineWords: Record<Language, Record<OfflineStatus | "retry", string>> = {
  en: {
    ready: "Ready to play offline.",
    preparing: "Getting ready to play offline…",
    unsupported: "Offline play is not possible here. It needs https and a browser that allows it.",
    failed: "Not ready to play offline. Check your connection and free space.",
    retry: "Try again",
  },
  zh: {
    ready: "已可离线游玩。",
    preparing: "正在准备离线游玩…",
    unsupported: "此处无法离线游玩。需要 https 网址，且浏览器允许离线存储。",
    failed: "尚不能离线游玩。请检查网络和剩余空间。",
    retry: "重试",
  },
  "zh-Hant": {
    ready: "已可離線遊玩。",
    preparing: "正在準備離線遊玩…",
    unsupported: "此處無法離線遊玩。需要 https 網址，且瀏覽器允許離線儲存。",
    failed: "尚不能離線遊玩。請檢查網路和剩餘空間。",
    retry: "重試",
  },
};
