// What the shell loads for a lesson or a review.
import { presets } from "#presets/slide";
import { codedError } from "../../../errors";
import type { Learning } from "../../../play/learning";
import { Lesson } from "./lesson";

const learning: Learning = {
  async lesson(screen, topic) {
    if (!presets.lessons.some((name) => name === topic)) throw codedError("unknown-game");
    return Lesson.prepare(screen, topic);
  },
  async review(screen, game, exits) {
    const { Reviewing } = await import("./reviewing");
    return Reviewing.prepare(screen, game, exits);
  },
};

export default learning;
