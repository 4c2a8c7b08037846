// What is loaded on demand: the choice of mode, and the replay of the last game.
import { Game, recordingOf } from "#play";
import { watchReplay } from "../links/replay-address";
import type { Room } from "../play/table";
import { bestScore, resultsOf } from "../storage/records";
import { slotsOf } from "../storage/saves";
import { t } from "../text";
import { choices, toggle } from "../ui/controls";
import { actionRow, element, setText } from "../ui/dom";
import { openSheet } from "../ui/sheet";
import { toast } from "../ui/toast";
import { type Choice, choiceOf, GROUNDS, modeFor, SIZES, SPEEDS, USUAL } from "./modes";
import { padSetting } from "./pad";

export function openModes(room: Room, mode: string): void {
  const words = t.snake;
  const choice = choiceOf(mode);
  choice.speed ??= USUAL.speed;
  if (!Object.values(SIZES).includes(choice.size)) choice.size = USUAL.size;

  const best = element("p", { class: "muted", role: "status" });
  const choose = (change: Partial<Choice>) => {
    Object.assign(choice, change);
    const results = resultsOf("snake").filter((result) => result.mode === modeFor(choice));
    const score = bestScore("snake", results);
    setText(best, score === undefined ? words.noBest : words.bestHere(score));
  };
  const play = () => {
    sheet.close();
    room.newGame(`snake?${modeFor(choice)}`);
  };
  const grounds = GROUNDS.map((ground) => [ground, words.grounds[ground]] as const);
  const speeds = SPEEDS.map((speed) => [speed, words.speeds[speed]] as const);
  const sizeNames = ["small", "medium", "large", "classic"] as const;
  const sizes = sizeNames.map((name) => [SIZES[name], words.sizes[name]] as const);
  choose({});
  const sheet = openSheet(
    words.modes,
    choices(words.ground, grounds, choice.ground, (ground) => choose({ ground })),
    choices(words.speed, speeds, choice.speed, (speed) => choose({ speed })),
    choices(words.size, sizes, choice.size, (size) => choose({ size })),
    toggle(words.bonusFruit, choice.hasBonus, (hasBonus) => choose({ hasBonus })),
    toggle(words.pad, padSetting.get(), padSetting.set),
    best,
    actionRow({ label: t.home.play, isPrimary: true, run: play }),
  );
  sheet.closed.addEventListener("abort", () => room.refresh());
}

export function replay(game: Game): void {
  watchReplay(...recordingOf(game));
}

export function replayLastGame(): void {
  const slot = slotsOf("snake").find(({ state }) => state === "over");
  try {
    const game = Game.restore(slot?.save ?? "");
    replay(game);
    game.free();
  } catch {
    toast(t.snake.noReplay);
  }
}
