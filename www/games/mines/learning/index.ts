// What the shell loads for a lesson or a review.
import { presets } from "#presets/mines";
import { codedError } from "../../../errors";
import type { Learning } from "../../../play/learning";
import { Drilling } from "./drilling";
import { Guiding } from "./guiding";
import { Reviewing } from "./reviewing";

const learning: Learning = {
  async lesson(screen, topic) {
    if (topic === "guide") return () => new Guiding(screen);
    const pattern = presets.lessons.find((name) => name === topic);
    if (!pattern) throw codedError("unknown-game");
    return Drilling.prepare(screen, pattern);
  },
  async review(screen, game, exits) {
    return Reviewing.prepare(screen, game, exits);
  },
};

export default learning;
