// Apart from the shell's words, which are part of the first download.
import type { Language } from "../language";

const en = {
  install: "Install",
  onIphone: "Install on an iPhone",
  iphoneSteps: [
    "Open this page in Safari.",
    "Tap Share, the square with an arrow. It may be behind ⋯.",
    "Tap Add to Home Screen, and then Add.",
  ],
  startsEmpty:
    "The installed app starts empty. To bring your games, make a backup and restore it there.",
  shareApp: "Share the app",
  link: "The app’s link",
  qrLabel: "The app’s link as a QR code",
  isLocal:
    "This address works only on this device. For a friend, open the app by its network address.",
};

export const installWords: Record<Language, typeof en> = {
  en,
  zh: {
    install: "安装",
    onIphone: "在 iPhone 上安装",
    iphoneSteps: [
      "用 Safari 打开本页。",
      "点按“共享”（带箭头的方框），它可能在“⋯”里。",
      "点按“添加到主屏幕”，再点按“添加”。",
    ],
    startsEmpty: "安装后的应用没有存档。请先在这里备份，再到那里恢复。",
    shareApp: "分享应用",
    link: "应用的链接",
    qrLabel: "应用链接的二维码",
    isLocal: "这个网址只在本机有效。要分享给朋友，请用网络地址打开应用。",
  },
  "zh-Hant": {
    install: "安裝",
    onIphone: "在 iPhone 上安裝",
    iphoneSteps: [
      "用 Safari 開啟本頁。",
      "點一下「分享」（帶箭頭的方框），它可能在「⋯」裡。",
      "點一下「加入主畫面」，再點「加入」。",
    ],
    startsEmpty: "安裝後的 App 沒有存檔。請先在這裡備份，再到那裡還原。",
    shareApp: "分享 App",
    link: "App 的連結",
    qrLabel: "App 連結的 QR 碼",
    isLocal: "這個網址只在本機有效。要分享給朋友，請用網路位址開啟。",
  },
};
