// Choosing a way to play: a named one, or any mix of twist, board and speed. Also the snake's look.
import { useState } from "preact/hooks";
import { Game, modeOf, type SnakeChoice, snakeId, snakeMode } from "#engine/snake";
import { presets } from "#presets/snake";
import type { Painter } from "../../board/shapes";
import type { Play } from "../../play/contract";
import { openLadder } from "../../play/ladder";
import { withGame } from "../../play/with-game";
import { wordsFor } from "../../text";
import { Actions, Choices, Toggle } from "../../ui/controls";
import { closeThen, openSheet } from "../../ui/sheet";
import { chosenMode, surprise, withTwist } from "./choice";
import description from "./describe";
import { groundNames, groundSetting, skinSetting } from "./looks";
import { briefName, inMode } from "./modes";
import { padSetting } from "./pad";
import * as pictures from "./pictures";
import { NextSkin, skinsEarnedBy } from "./skin-rewards";
import { readStarCount } from "./stage-stars";
import { t } from "./text";

export function openModes(play: Play, present: string): Promise<void> {
  const words = t.snakeLater;
  const chosen = snakeMode(present).stage ? chosenMode.get() : present;
  // Choosing the mode of the game under way goes on with that game.
  const start = (choice: SnakeChoice) => {
    const mode = withGame(new Game(snakeId(choice)), modeOf);
    chosenMode.set(mode);
    if (mode !== present || play.progress.status !== "playing") play.newGame(snakeId(choice));
  };
  const openCustom = () =>
    openSheet(words.custom, (sheet) => (
      <CustomMode
        initial={snakeMode(chosen).choice}
        start={(choice) => closeThen(sheet, () => start(choice))()}
      />
    ));
  return openLadder(play, {
    game: "snake",
    chosen,
    modes: presets.ladder.map(({ name, mode }) => ({
      name: t.snake.presets[name],
      about: name === "peaceful" ? briefName(mode) : words.about[name],
      mode,
      formatScore: (inMode(mode) ?? description).formatScore,
      start: () => start(snakeMode(mode).choice),
    })),
    footer: (sheet) => (
      <>
        <Actions
          actions={[
            { label: words.custom, run: closeThen(sheet, openCustom) },
            { label: words.looks, run: closeThen(sheet, openLooks) },
          ]}
        />
        <Toggle label={t.snake.pad} isOn={padSetting.get()} onChange={padSetting.set} />
      </>
    ),
  });
}

interface CustomModeProps {
  readonly initial: SnakeChoice;
  start(choice: SnakeChoice): void;
}

function CustomMode({ initial, start }: CustomModeProps) {
  const words = t.snakeLater;
  const [choice, setChoice] = useState(initial);
  const change = (changed: Partial<SnakeChoice>) =>
    setChoice((before) => ({ ...before, ...changed }));
  const tips: Partial<Record<string, string>> = words.twistTips;
  return (
    <>
      <PictureChoices
        label={words.twist}
        values={presets.twists}
        names={{ none: words.noTwist, ...t.snake.twists }}
        pictureOf={pictures.twist}
        chosen={choice.twist}
        onChoose={(twist) => setChoice((before) => withTwist(before, twist))}
      />
      <p class="muted snake-tip">{tips[choice.twist] ?? t.snake.tip}</p>
      <PictureChoices
        label={words.ground}
        values={presets.grounds}
        names={t.snake.grounds}
        pictureOf={(ground) => pictures.board(snakeId({ ...presets.usual, ground }))}
        chosen={choice.ground}
        onChoose={(ground) => change({ ground })}
      />
      {(["speed", "size"] as const).map((kind) => (
        <Choices
          key={kind}
          label={words[kind]}
          options={presets[`${kind}s`].map((name) => [name, wordsFor(name, t.snake[`${kind}s`])])}
          chosen={choice[kind]}
          onChoose={(name) => change({ [kind]: name })}
        />
      ))}
      <Choices
        label={words.apples}
        options={presets.apples.map((apples) => [apples, apples])}
        chosen={choice.apples}
        onChoose={(apples) => change({ apples })}
      />
      <Choices
        label={words.goal}
        options={[0, ...presets.goals].map((goal) => [goal, goal || words.noGoal])}
        chosen={choice.goal}
        onChoose={(goal) => change({ goal })}
      />
      <Toggle
        label={words.bonusFruit}
        isOn={choice.hasBonus}
        onChange={(hasBonus) => change({ hasBonus })}
      />
      <div class="snake-start">
        <Actions
          actions={[
            { label: words.surprise, run: () => start(surprise(choice)) },
            { label: words.play, isPrimary: true, run: () => start(choice) },
          ]}
        />
      </div>
    </>
  );
}

async function openLooks(): Promise<void> {
  const stars = await readStarCount();
  const words = t.snakeLater;
  openSheet(words.looks, () => (
    <>
      <PictureChoices
        label={words.skin}
        values={skinsEarnedBy(stars)}
        names={words.skins}
        pictureOf={pictures.skin}
        chosen={skinSetting.get()}
        onChoose={skinSetting.set}
      />
      <NextSkin stars={stars} />
      <PictureChoices
        label={words.scenery}
        values={groundNames}
        names={words.sceneries}
        pictureOf={pictures.ground}
        chosen={groundSetting.get()}
        onChoose={groundSetting.set}
      />
    </>
  ));
}

interface PictureChoicesProps<Value> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly names: Partial<Record<string, string>>;
  readonly chosen: Value;
  pictureOf(value: Value): Painter;
  onChoose(value: Value): void;
}

/** Radio buttons, each with a small picture over its name. */
function PictureChoices<Value extends string>(props: PictureChoicesProps<Value>) {
  const { values, names, pictureOf, ...choices } = props;
  return (
    <Choices
      {...choices}
      class={`snake-pictures of-${values.length}`}
      options={values.map((value) => [
        value,
        <>
          <pictures.Thumbnail sidePx={40} painter={() => pictureOf(value)} />
          {wordsFor(value, names)}
        </>,
      ])}
    />
  );
}
