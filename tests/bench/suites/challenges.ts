// The length of challenge links, for scripted players who pause as people do.
import { Game, solveSlide } from "fairsquare";
import { answerChallenge, makeChallenge, readChallenge } from "#full";
import { percentile, printTable, target, timed } from "../report";

const GAMES_OF_A_KIND = 30;
/** As long as a name may be, and with no character twice. */
const NAME = "天地玄黄宇宙洪荒日月盈昃辰宿列张寒来暑往秋收冬藏";
const WAYS = ["up", "right", "down", "left"] as const;

interface Kind {
  readonly title: string;
  readonly id: string;
  readonly play: (game: Game) => void;
  readonly mostCharacters: number;
}

const kinds: readonly Kind[] = [
  { title: "Minesweeper, Easy", id: "mines?size=9x9", play: followHints, mostCharacters: 300 },
  { title: "Minesweeper, Expert", id: "mines?size=30x16", play: followHints, mostCharacters: 1800 },
  { title: "Slide, 150 moves", id: "slide?size=4x4", play: slide150, mostCharacters: 500 },
  { title: "Snake, 50 apples", id: "snake?size=14x20", play: eat50, mostCharacters: 1000 },
  { title: "Sokoban, round 6", id: "sokoban?round=6", play: followHints, mostCharacters: 1800 },
];

export function run(): void {
  const headings = ["Game", "Moves", "Median", "Longest", "Sent back", "Read, ms", "Target"];
  printTable("Characters after the # of a challenge", headings, kinds.map(measure));
}

function measure({ title, id, play, mostCharacters }: Kind) {
  const races = Array.from({ length: GAMES_OF_A_KIND }, (_, seed) =>
    race(`${id}&seed=${seed}`, play),
  );
  const of = (name: keyof Figures, percent: number) =>
    percentile(
      races.map((figures) => figures[name]),
      percent,
    );
  return [
    title,
    of("moves", 50),
    of("length", 50),
    of("length", 100),
    of("replyLength", 100),
    of("readMs", 50).toFixed(1),
    target(`${mostCharacters}`, of("length", 100) <= mostCharacters),
  ];
}

interface Figures {
  readonly moves: number;
  readonly length: number;
  readonly replyLength: number;
  readonly readMs: number;
}

function race(id: string, play: (game: Game) => void): Figures {
  const first = new Game(id);
  play(first);
  const { address } = makeChallenge(first, NAME, false);
  const { result: challenge, ms: readMs } = timed(() => readChallenge(address));
  const second = new Game(challenge.id);
  play(second);
  const reply = readChallenge(
    answerChallenge(address, second, "Benedict Wong-Okafor", false).address,
  );
  // A link that dropped its moves would be short for the wrong reason.
  if (!challenge.isChecked || !reply.isChecked) throw new Error(`${id} lost its moves`);
  const { timeMs, moves = 0 } = first.measures();
  const { timeMs: sentMs } = reply.runs[0]?.measures ?? {};
  if (sentMs !== timeMs) throw new Error(`${id} lost its time`);
  first.free();
  second.free();
  return { moves, length: address.length, replyLength: reply.address.length, readMs };
}

let randomState = 1;

/** Uniform between 0 and 1, and the same in every run. */
function random(): number {
  randomState = (randomState * 48_271) % 2_147_483_647;
  return randomState / 2_147_483_647;
}

/** Log-normal: most pauses are near the median, and one in twenty is four times as long. */
function pause(game: Game, medianMs: number): void {
  const normal = Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
  game.tick(medianMs * Math.exp(0.85 * normal));
}

/** In Minesweeper this digs cell by cell, which takes more moves than chording. */
function followHints(game: Game): void {
  while (game.status() === "playing") {
    const { action, x = 0, y = 0, direction } = game.hint(1000) ?? {};
    if (direction) game.swipe(direction);
    else if (action === "click" || action === "hold") game[action](x, y);
    else throw new Error(`no hint for ${game.id()}`);
    pause(game, 700);
  }
}

/** Wanders off and comes back, so that with the solution there are 150 moves or 151. */
function slide150(game: Game): void {
  const swipe = (way: number) => {
    const isMoved = game.swipe(WAYS[way % WAYS.length] ?? "up");
    if (isMoved) pause(game, 400);
    return isMoved;
  };
  const solution = [...solveSlide(game.text(), 50).moves].map((letter) => "URDL".indexOf(letter));
  const wayBack: number[] = [];
  while (2 * wayBack.length + solution.length < 150) {
    const way = Math.floor(random() * WAYS.length);
    if (swipe(way)) wayBack.unshift(way + 2);
  }
  for (const way of [...wayBack, ...solution]) swipe(way);
}

/** The autopilot steers, and then lets the snake run into a wall. */
function eat50(game: Game): void {
  while (game.status() === "playing") {
    const { score = 0 } = game.measures();
    const way = score < 50 ? game.hint(0)?.direction : undefined;
    if (way) game.swipe(way);
    game.tick(170);
  }
}
