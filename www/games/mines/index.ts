import * as engine from "#engine/mines";
import type { GameModule } from "../../play/contract";
import { MinesBoard } from "./board";
import { MinesController } from "./controller";
import description from "./describe";

const mines: GameModule<MinesBoard, typeof engine> = {
  ...description,
  engine,
  firstId: () => "mines",
  practiceId: "mines?size=6x6&mines=9&seed=1",
  mountBoard(game, host) {
    return new MinesBoard(game, host, this.engine);
  },
  control: (play, board) => new MinesController(play, board),
};

export default mines;
