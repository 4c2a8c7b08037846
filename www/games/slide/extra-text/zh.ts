import type { Strings } from "../../../text/table";

export const slideModes: Strings["slideModes"] = {
  size: "大小",
  width: "宽",
  height: "高",
  shuffle: "打乱程度",
  full: "完全",
  start: "开始",
  typeBoard: "输入棋盘",
  howToType: "每行输入一排数字，用空格隔开，0 表示空位。",
  aboutRelay: "从这个大小开始，逐盘缩小到 2×2，连续计时。",
};

export const album: Strings["album"] = {
  showNumbers: "显示数字",
  choosePhoto: "选择照片",
  takePhoto: "拍照",
  photoNotKept: "这张照片只在本次访问中有效。",
  moveAndZoom: "移动和缩放",
  howToCrop: "你的照片。可拖动，或用方向键移动。",
  zoom: "缩放",
  usePhoto: "使用这张照片",
  cropAgain: "重新裁剪",
  removePhoto: "删除照片",
  photoRemoved: "照片已删除。",
  title: "我的相册",
  photo: (count) => `照片 ${count}`,
  sets: ["原野", "水边", "街景", "奇想"],
  solvedOf: (set, solved, all) => `${set} · 已完成 ${solved}/${all}`,
  plain: "纯数字",
  followShape: (size) => `按照片形状新开 ${size} 棋盘`,
  photoIsPrivate: "也可以拖入或粘贴照片。除非你发送，照片只保存在本机。",
};

export const gift: Strings["gift"] = {
  about: "链接里有这个棋盘、它的图片和你的留言。",
  aboutPhoto: "请把打乱的图片和链接都发给对方。链接里没有照片，两者都不含位置信息。",
  cannotSend: "这个浏览器不允许网页生成图片。请发送内置图片，或换一个浏览器。",
  image: "打乱后的照片",
  saveImage: "保存图片",
  sendImage: "发送图片",
  message: "完成后显示的留言（可不填）",
  link: "链接",
  copyLink: "复制链接",
  sendLink: "发送链接",
  received: "送你一个拼图",
  howToReceive:
    "和这个链接一起发来的还有一张打乱的图片。请从聊天中保存或复制它，再在这里选择或粘贴。",
  chooseImage: "选择图片",
  paste: "粘贴",
  nothingToPaste: "没有可粘贴的图片。请先复制，或保存后再选择。",
  wrongImage: "这不像是这个链接的图片。请使用完整的打乱图片，不要用截图。",
  useAnyway: "仍然使用",
  lacksImage: "这个拼图附有一张图片。",
  hasMessage: "拼好就能看到留言。",
  quoted: (message) => `“${message}”`,
};

export const coach: Strings["coach"] = {
  aim: (tiles) => `把 ${tiles.join("、")} ${tiles.length > 1 ? "一起" : ""}归位。`,
  how: {
    place: (tile) => `让空格绕到 ${tile} 的前面。`,
    park: (first, second) => `先把 ${first} 停在 ${second} 的位置。`,
    untangle: (first, second, isColumn) =>
      `先腾出地方，让 ${second} 到 ${first} 的${isColumn ? "右边" : "下面"}。`,
    follow: (first, second, isColumn) =>
      `再把 ${second} 移到 ${first} 的${isColumn ? "右边" : "下面"}。`,
    turn: (first) => `把空格移到 ${first} 的位置，再把两块转进去。`,
    finish: () => "转动最后三块。",
  },
  aboutLessons: "三个步骤就能解开任何大小的拼图，每课约一分钟。",
  lessons: { row: "开始一排", "row-end": "完成一排", "last-rows": "最后两排" },
  methods: {
    row: "从左上角开始，一次归位一块，不要再动已归位的方块。",
    "row-end": "一排的最后两块不能逐块放入。先排好队，再一起转进去。",
    "last-rows": "从左到右，每次归位上下两块，用同样的转法，只是横过来。",
  },
  another: "再来一题",
  done: "这一步学会了！",
  nextLesson: "下一课",
  allLearnt: "这三个步骤适用于任何大小。",
};

export const slideReview: Strings["slideReview"] = {
  wasted: "多走",
  overCoach: "比教练多",
  previous: "上一处",
  next: "下一处",
  flawless: "一步也没有浪费。",
  partial: "时间不够，之后的步骤没有分析。",
  detour: (moves) => `接下来绕路，多走了 ${moves}。`,
  better: (moves, tile, way) => `此时最短只需 ${moves}，先把 ${tile} 号向${way}移。`,
  rows: (first, last) => (first === last ? `第 ${first} 排` : `第 ${first}–${last} 排`),
  share: (rows, moves, percent) => `${rows}：${moves}，占全盘 ${percent}%。`,
  coached: (time, moves) => `你用了 ${time}。从这里开始，教练需要 ${moves}。`,
};

export const speed: Strings["speed"] = {
  timer: "精确计时与分段",
  animation: "动画",
  following: "连续移动",
  aboutFollowing: "空格跟着手指走，不必抬起。鼠标经过空格后，空格就会跟随。",
  colours: "配色",
  byRow: "按排",
  byFringe: "按层",
  tilesAndSlides: "块数/滑动",
  tilesPerSecond: "块/秒",
  noSplits: "分段时间显示在这里。",
  rows: (seconds) => `每排：${seconds} 秒`,
  boards: (seconds) => `每盘：${seconds} 秒`,
  copyMoves: "复制步骤",
  yourMoves: "你的步骤",
  noMovesYet: "还没有移动过方块。",
  pasteMoves: "粘贴步骤",
  playMoves: "照着走",
  aboutMoves: "U、D、L、R 表示方块向上、下、左、右移动，数字表示块数。步骤从头开始走，不计入纪录。",
  notAMove: (text) => `“${text}”不是步骤。请用 U、D、L、R，后面可加数字。`,
  impossible: (count, text) => `第 ${count} 步 ${text} 在这个棋盘上走不了。`,
  errors: { "slide-no-moves": "这段文字里没有 R2D3LU 这样的步骤。" },
};
