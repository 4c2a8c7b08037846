// What is loaded on demand: the choice of mode, and the replay of the last game.
import { Game, modeOf } from "#engine/snake";
import { presets } from "#presets/snake";
import { watchAddress } from "../../links/addresses";
import type { Play } from "../../play/contract";
import { withGame } from "../../play/with-game";
import { read, readOrWarn } from "../../storage/outbox";
import { bestOf, totalsOf } from "../../storage/records";
import { explain, t, wordsFor } from "../../text";
import { choices, toggle } from "../../ui/controls";
import { actionRow, element, setText } from "../../ui/dom";
import { openSheet } from "../../ui/sheet";
import { toast } from "../../ui/toast";
import { presetsIn } from "./describe";
import { padSetting } from "./pad";

/** The names of the chosen presets. */
interface Choice {
  ground?: string;
  speed?: string;
  size?: string;
  hasBonus: boolean;
}

function presetsOf(choice: Choice) {
  const size = presets.sizes.find((one) =>
    choice.size ? one.name === choice.size : one.isDefault,
  );
  const speeds = size?.speeds ?? [];
  const speed = speeds.find((one) => (choice.speed ? one.name === choice.speed : one.isDefault));
  return {
    size,
    speed,
    speeds,
    ground: presets.grounds.find(({ name }) => name === choice.ground),
  };
}

function idOf(choice: Choice): string {
  const { size, speed, ground } = presetsOf(choice);
  const board = `size=${size?.size}&edges=${ground?.edges}&maze=${ground?.maze}`;
  const bonus = choice.hasBonus ? "on" : "off";
  return `snake?${board}&step=${speed?.step}&speed=${speed?.speed}&bonus=${bonus}`;
}

export function openModes(play: Play, mode: string): void {
  const words = t.snake;
  const current = presetsIn(mode);
  const choice: Choice = {
    ground: current.ground?.name,
    speed: current.speed?.name,
    size: current.size?.name,
    hasBonus: current.options.bonus === "on",
  };
  const presentChoice = JSON.stringify(choice);
  const best = element("p", { class: "muted", role: "status" });
  const choose = async (change: Partial<Choice>) => {
    Object.assign(choice, change);
    const chosenMode = withGame(new Game(idOf(choice)), modeOf);
    setText(best, await bestInWords(chosenMode));
  };
  const start = () => {
    sheet.close();
    const goesOn = play.progress.status === "playing" && JSON.stringify(choice) === presentChoice;
    if (!goesOn) play.newGame(idOf(choice));
  };
  const shown = presetsOf(choice);
  const chips = (kind: "ground" | "speed" | "size", all: readonly { name: string }[]) => {
    const named = all.map(({ name }) => [name, wordsFor(name, words[`${kind}s`])] as const);
    return choices(words[kind], named, shown[kind]?.name, (name) => choose({ [kind]: name }));
  };
  choose({});
  const sheet = openSheet(
    words.modes,
    chips("ground", presets.grounds),
    chips("speed", shown.speeds),
    chips("size", presets.sizes),
    toggle(words.bonusFruit, choice.hasBonus, (hasBonus) => choose({ hasBonus })),
    toggle(words.pad, padSetting.get(), padSetting.set),
    best,
    actionRow({ label: t.home.play, isPrimary: true, run: start }),
  );
}

async function bestInWords(mode: string): Promise<string> {
  try {
    const score = (await read((entries) => bestOf(entries, "snake", mode)))?.score;
    return score === undefined ? t.snake.noBest : t.snake.bestHere(score);
  } catch (error) {
    return explain(error);
  }
}

export async function replayLastGame(left: AbortSignal): Promise<void> {
  const modes = await readOrWarn((entries) => totalsOf(entries, "snake"));
  const results = modes.flatMap(([, { latest }]) => latest);
  const finished = results.filter(({ score }) => score !== undefined);
  const [last] = finished.sort((first, second) => second.at - first.at);
  if (left.aborted) return;
  if (last) location.hash = watchAddress(last.key, last.at);
  else toast(t.snake.noReplay);
}
