import type { Strings } from "../../text/table";

export const records: Strings["records"] = {
  title: "纪录",
  none: "还没有对局。",
  played: "局数",
  won: "获胜",
  best: "最佳",
  assisted: "有辅助",
  unfinished: "未获胜",
  latest: (results) => `最近成绩：${results}`,
  legend: "空心柱是使用了辅助的对局，不计入纪录。× 表示未获胜。",
  results: "全部成绩",
  removed: "已从纪录中删除。",
  speltOut: "来自链接或手动输入的局面",
};

export const backup: Strings["backup"] = {
  title: "备份",
  about: "一个文件即可保存你的对局、纪录、设置、关卡包和照片。",
  make: "创建备份",
  aboutRestoring: "恢复会把备份合并到现有数据中，不会删除任何内容。",
  restoreFile: "从文件恢复",
  pasteHere: "或在此粘贴备份",
  restoreText: "恢复粘贴的内容",
  restored: "备份已恢复",
  restoring: "正在恢复",
  nothingChanged: "没有任何改动。",
  added: (things) => `已添加${things}。`,
  nothingNew: "其中没有新内容。",
  alreadyHere: (things) => `本机已有，已跳过：${things}。`,
  unreadable: (count) =>
    `已跳过 ${count} 项损坏或来自更新版本的数据。这些数据原样保留，并会写入下一次备份。`,
  kinds: {
    game: (count) => `${count} 局存档`,
    results: (count) => `${count} 条成绩`,
    days: (count) => `${count} 天的每日挑战`,
    boards: (count) => `${count} 个局面的进度`,
    "sokoban-solutions": (count) => `${count} 关的解法`,
    "sokoban-cover": (count) => `${count} 个关卡包`,
    photo: (count) => `${count} 张照片`,
    setting: (count) => `${count} 项设置`,
  },
  conflicts: {
    setting: { kept: "与本机不同的设置已跳过。", use: "使用备份中的设置" },
    photo: { kept: "本机已有另一张照片，备份中的照片已跳过。", use: "用它替换我的照片" },
  },
  mayBeErased: "空间不足时，浏览器可能清除网站数据；Safari 会在七天未访问后清除。",
  safari:
    "Safari 会在七天未访问后清除网站数据，主屏幕上的应用则不会：点按“共享”，再点“添加到主屏幕”。它起初是空的，请先在这里备份，再到那里恢复。",
  askToKeep: "请浏览器保留我的存档",
  kept: "浏览器会保留你的存档。",
  notKept: "浏览器没有同意。备份最稳妥。",
  errors: {
    "not-a-backup": "这不是 Fairsquare 的备份，或者内容不完整。",
    "damaged-backup": "这份备份已损坏。",
    "newer-backup": "这份备份来自更新的版本。",
    "backup-too-large": "文件超过 256 MB，不可能是备份。",
  },
};
