export const slideModes = {
  size: "Size",
  width: "Width",
  height: "Height",
  shuffle: "Shuffle",
  full: "Full",
  start: "Start",
  typeBoard: "Type a board",
  howToType: "One row a line, with spaces between the numbers and 0 for the gap.",
  aboutRelay: "This size, then each smaller one down to 2×2, on one clock.",
};

export const album = {
  showNumbers: "Show numbers",
  choosePhoto: "Choose a photo",
  takePhoto: "Take a photo",
  photoNotKept: "The photo will last only for this visit.",
  moveAndZoom: "Move and zoom",
  howToCrop: "Your photo. Drag it, or use the arrow keys.",
  zoom: "Zoom",
  usePhoto: "Use this photo",
  cropAgain: "Crop again",
  removePhoto: "Remove photo",
  photoRemoved: "Photo removed.",
  title: "Your photos",
  photo: (count: number) => `Photo ${count}`,
  sets: ["Open air", "Water", "Streets", "Wonders"],
  solvedOf: (set: string, solved: number, all: number) => `${set} · ${solved} of ${all} solved`,
  plain: "Plain",
  followShape: (size: string) => `New ${size} board to fit the photo`,
  photoIsPrivate: "You can also drop or paste a photo. It stays on this device unless you send it.",
};

export const gift = {
  about: "The link holds this board, its picture and your message.",
  aboutPhoto:
    "Send both the shuffled image and the link. The photo is not in the link, and its location is in neither.",
  cannotSend:
    "This browser does not let the page make an image. Send a built-in picture, or use another browser.",
  image: "Your photo, shuffled",
  saveImage: "Save image",
  sendImage: "Send image",
  message: "A message for the win (optional)",
  link: "The link",
  copyLink: "Copy link",
  sendLink: "Send link",
  received: "A puzzle for you",
  howToReceive:
    "A shuffled image came with this link. Save or copy it from the chat, then choose or paste it here.",
  chooseImage: "Choose the image",
  paste: "Paste",
  nothingToPaste: "No image could be pasted. Copy it first, or save it and choose it.",
  wrongImage:
    "That does not look like the image for this link. Use the shuffled one, whole, and not a screenshot.",
  useAnyway: "Use it anyway",
  lacksImage: "This puzzle came with an image.",
  hasMessage: "Solve it to read a message.",
  quoted: (message: string) => `“${message}”`,
};

export const coach = {
  aim: ([first, second, third]: number[]) => {
    if (third) return `Bring ${first}, ${second} and ${third} home.`;
    return second ? `Bring ${first} and ${second} home together.` : `Bring ${first} home.`;
  },
  how: {
    place: (tile: number) => `Take the gap round in front of ${tile}.`,
    park: (first: number, second: number) => `First park ${first} where ${second} belongs.`,
    untangle: (first: number, second: number, isColumn: boolean) =>
      `Make room, to get ${second} ${isColumn ? "to the right of" : "under"} ${first}.`,
    follow: (first: number, second: number, isColumn: boolean) =>
      `Now bring ${second} ${isColumn ? "to the right of" : "under"} ${first}.`,
    turn: (first: number) => `Take the gap to ${first}’s place, and turn both in.`,
    finish: () => "Turn the last three round.",
  },
  aboutLessons: "Three steps solve a puzzle of any size. Each takes a minute.",
  lessons: { row: "Start a row", "row-end": "Finish a row", "last-rows": "The last two rows" },
  methods: {
    row: "Work from the top left, one tile at a time. Leave finished tiles alone.",
    "row-end": "A row’s last two tiles cannot go in one by one. Line them up, then turn them in.",
    "last-rows": "Go column by column from the left, with the same turn on its side.",
  },
  another: "Another",
  done: "That’s the step!",
  nextLesson: "Next lesson",
  allLearnt: "These three steps solve every size.",
};

export const slideReview = {
  wasted: "wasted",
  overCoach: "over the coach",
  previous: "Previous",
  next: "Next",
  flawless: "Not one move was wasted.",
  partial: "There was no time to judge the moves from here on.",
  detour: (moves: string) => `The next detour cost ${moves}.`,
  better: (moves: string, tile: number, way: string) =>
    `The shortest way was ${moves}, starting with tile ${tile} ${way}.`,
  rows: (first: number, last: number) =>
    first === last ? `Row ${first}` : `Rows ${first}–${last}`,
  share: (rows: string, moves: string, percent: number) =>
    `${rows}: ${moves}, ${percent}% of the game.`,
  coached: (time: string, moves: string) => `You took ${time}. From here the coach needs ${moves}.`,
};

export const speed = {
  timer: "Tenths and splits",
  animation: "Animation",
  following: "Continuous moves",
  aboutFollowing:
    "The gap follows your finger with no lifting. A mouse picks it up by passing over it.",
  colours: "Colours",
  byRow: "By row",
  byFringe: "By fringe",
  tilesAndSlides: "tiles/slides",
  tilesPerSecond: "tiles/s",
  noSplits: "Splits show here.",
  rows: (seconds: string) => `Rows: ${seconds} s`,
  boards: (seconds: string) => `Boards: ${seconds} s`,
  copyMoves: "Copy moves",
  yourMoves: "Your moves",
  noMovesYet: "No tile has moved yet.",
  pasteMoves: "Paste moves",
  playMoves: "Play them",
  aboutMoves:
    "U, D, L and R are the way the tiles go, and a number is how many. They are played from the start, and set no record.",
  notAMove: (text: string) => `“${text}” is not a move. Use U, D, L or R, then a count.`,
  impossible: (count: number, text: string) =>
    `Move ${count}, ${text}, cannot be played on this board.`,
  errors: { "slide-no-moves": "There are no moves such as R2D3LU in this text." },
};

declare module "../../../text/table" {
  interface Sections {
    slideModes: typeof slideModes;
    album: typeof album;
    gift: typeof gift;
    coach: typeof coach;
    slideReview: typeof slideReview;
    speed: typeof speed;
  }
}
