// Apart from the shell's words, which are part of the first download.
import type { Language } from "../text/table";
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
};
