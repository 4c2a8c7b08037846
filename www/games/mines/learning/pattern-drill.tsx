// A lesson's drill: a small board on which one pattern is the way on.
import { signal } from "@preact/signals";
import { Game, minesDrill, playMove } from "#engine/mines";
import type { MinesPattern } from "#full";
import { presets } from "#presets/mines";
import { goToLesson } from "../../../links/lessons";
import type { Drill } from "../../../play/learning";
import { withGame } from "../../../play/with-game";
import { readOrWarn } from "../../../storage/outbox";
import { adviceCard } from "../advice-card";
import type { MinesBoard } from "../board";
import { drillsPassed, saveDrillsPassed } from "../formats";
import { t } from "../text";
import { DRILLS_TO_LEARN, openLessons } from "./lessons-sheet";
import { LessonPicture } from "./pictures";

export async function patternDrill(pattern: MinesPattern): Promise<Drill<MinesBoard>> {
  const passedBefore = (await readOrWarn((entries) => entries.get(drillsPassed, pattern))) ?? 0;
  const passed = signal(passedBefore);
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const { id, moves, advice } = minesDrill(pattern, seed);
  const following = presets.lessons[presets.lessons.indexOf(pattern) + 1];
  const words = t.learning;
  return {
    save: withGame(new Game(id), (game) => {
      for (const move of moves) playMove(game, move);
      return game.save();
    }),
    subtitle: words.lesson(t.mines.patterns[pattern]),
    task: () => ({ title: words.task, text: words.taskHow, rings: advice.clues }),
    answer: [],
    openModes: openLessons,
    tray: () => (
      <div class="lesson">
        <LessonPicture pattern={pattern} />
        <p>{words.lessons[pattern]}</p>
      </div>
    ),
    counters() {
      const count = passed.value;
      const value = count < DRILLS_TO_LEARN ? `${count}/${DRILLS_TO_LEARN}` : `✓ ${count}`;
      return [{ value, label: words.solved }];
    },
    tutor: (_, board) => ({
      card: () => board.marks.advice && adviceCard(board, advice),
      changed() {},
      showAnswer: () => board.showAdvice(advice),
    }),
    tried(isRight) {
      if (isRight) saveDrillsPassed(pattern, ++passed.value);
    },
    cardFor() {
      const isJustLearnt = passed.value === DRILLS_TO_LEARN && passedBefore < DRILLS_TO_LEARN;
      if (!isJustLearnt || !following) return undefined;
      const run = () => goToLesson("mines", following);
      const actions = [{ label: words.nextLesson, isPrimary: true, run }];
      return { title: words.learnt, text: words.drillsGoOn, tone: "good", actions };
    },
  };
}
