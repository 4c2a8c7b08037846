// The sheet of twists, boards, speeds and looks.
import { type SnakeChoice as Choice, Game, modeOf, snakeId, snakeMode } from "#engine/snake";
import { presets } from "#presets/snake";
import type { Painter } from "../../board/shapes";
import type { Play } from "../../play/contract";
import { withGame } from "../../play/with-game";
import { read } from "../../storage/outbox";
import { bestOf } from "../../storage/records";
import { explain, wordsFor } from "../../text";
import { actionRow, element, setText } from "../../ui/dom";
import { choices, toggle } from "../../ui/dom-controls";
import { openSheet } from "../../ui/dom-sheet";
import { surprise, withTwist } from "./choice";
import description from "./describe";
import { groundNames, groundSetting, skinNames, skinSetting } from "./looks";
import { inMode } from "./modes";
import { padSetting } from "./pad";
import * as pictures from "./pictures";
import { t } from "./text";

export async function openModes(play: Play, mode: string): Promise<void> {
  if (play.closed.aborted) return;
  const words = t.snakeLater;
  const { choice: present, stage } = snakeMode(mode);
  let choice = present;
  const best = element("p", { class: "muted", role: "status" });
  const tip = element("p", { class: "muted snake-tip" });
  const choose = async (change: Partial<Choice>) => {
    choice = { ...choice, ...change };
    const tips: Partial<Record<string, string>> = words.twistTips;
    setText(tip, tips[choice.twist] ?? t.snake.tip);
    setText(best, await bestInWords(withGame(new Game(snakeId(choice)), modeOf)));
  };
  const start = (chosen: Choice) => {
    sheet.close();
    const isSame = snakeId(chosen) === snakeId(present) && !stage;
    if (!isSame || play.progress.status !== "playing") play.newGame(snakeId(chosen));
  };
  const goals = goalRow(present, choose);
  const chooseTwist = (twist: string) => {
    choose(withTwist(choice, twist));
    const radio = goals.querySelectorAll("input")[[0, ...presets.goals].indexOf(choice.goal)];
    if (radio) radio.checked = true;
  };
  const actions = actionRow(
    { label: words.surprise, run: () => start(surprise(choice)) },
    { label: t.home.play, isPrimary: true, run: () => start(choice) },
  );
  choose({});
  const sheet = openSheet(
    t.play.modes,
    twistRow(present, chooseTwist),
    tip,
    ...boardRows(present, choose),
    goals,
    toggle(words.bonusFruit, present.hasBonus, (hasBonus) => choose({ hasBonus })),
    ...lookRows(),
    toggle(t.snake.pad, padSetting.get(), padSetting.set),
    element("div", { class: "snake-start" }, best, actions),
  );
}

type Choose = (change: Partial<Choice>) => void;

function twistRow({ twist }: Choice, choose: (twist: string) => void): HTMLElement {
  const names = { none: t.snakeLater.noTwist, ...t.snake.twists };
  const nameOf = (one: string) => wordsFor(one, names);
  return pictureRow(t.snakeLater.twist, presets.twists, nameOf, pictures.twist, twist, choose);
}

function boardRows(choice: Choice, choose: Choose): HTMLElement[] {
  const words = t.snakeLater;
  const named = (
    kind: "ground" | "speed" | "size",
    all: readonly string[],
    picture: (name: string) => Painter,
  ) =>
    pictureRow(
      words[kind],
      all,
      (name) => wordsFor(name, t.snake[`${kind}s`]),
      picture,
      choice[kind],
      (name) => choose({ [kind]: name }),
    );
  const board = (ground: string) => pictures.board(snakeId({ ...presets.usual, ground }));
  return [
    named("ground", presets.grounds, board),
    pictureRow(words.apples, presets.apples, String, pictures.apples, choice.apples, (apples) =>
      choose({ apples }),
    ),
    named("speed", presets.speeds, pictures.speed),
    named("size", presets.sizes, pictures.size),
  ];
}

function goalRow(choice: Choice, choose: Choose): HTMLElement {
  const words = t.snakeLater;
  const nameOf = (goal: number) => (goal ? String(goal) : words.noGoal);
  return pictureRow(words.goal, [0, ...presets.goals], nameOf, pictures.goal, choice.goal, (goal) =>
    choose({ goal }),
  );
}

function lookRows(): HTMLElement[] {
  const { skin, skins, scenery, sceneries } = t.snakeLater;
  return [
    pictureRow(
      skin,
      skinNames,
      (name) => skins[name],
      pictures.skin,
      skinSetting.get(),
      skinSetting.set,
    ),
    pictureRow(
      scenery,
      groundNames,
      (name) => sceneries[name],
      pictures.ground,
      groundSetting.get(),
      groundSetting.set,
    ),
  ];
}

/** Radio buttons, each with a small picture over its name. */
function pictureRow<Value>(
  label: string,
  values: readonly Value[],
  nameOf: (value: Value) => string,
  pictureOf: (value: Value) => Painter,
  chosen: Value | undefined,
  onChoose: (value: Value) => void,
): HTMLElement {
  const row = choices(
    label,
    values.map((value) => [value, nameOf(value)]),
    chosen,
    onChoose,
  );
  const chips = row.querySelectorAll(".chip span");
  for (const [place, value] of values.entries()) {
    chips[place]?.prepend(pictures.canvasOf(pictureOf(value), 40));
  }
  row.classList.add("snake-pictures", `of-${values.length}`);
  return row;
}

async function bestInWords(mode: string): Promise<string> {
  const words = t.snakeLater;
  try {
    const score = (await read((entries) => bestOf(entries, "snake", mode)))?.score;
    if (score === undefined) return words.noBest;
    return words.bestHere((inMode(mode) ?? description).formatScore(score));
  } catch (error) {
    return explain(error);
  }
}
