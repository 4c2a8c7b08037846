import * as engine from "#engine/mines";
import type { GameModule } from "../../play/contract";
import { t } from "../../text";
import { icons } from "../../ui/icons";
import { whenLoaded } from "../../ui/waiting";
import { MinesBoard } from "./board";
import { MinesController } from "./controller";
import description from "./describe";
import { briefName, modeName } from "./modes";

const mines: GameModule<MinesBoard, typeof engine> = {
  ...description,
  modeName,
  briefName,
  engine,
  firstId: () => "mines",
  practiceId: "mines?size=6x6&mines=9&seed=1",
  mountBoard(game, host) {
    return new MinesBoard(game, host);
  },
  control: (play, board) => new MinesController(play, board),
  shareTools: (play) =>
    (["tatham", "mbf", "hex"] as const).map((form) => ({
      label: t.mines.exports[form],
      icon: icons.share,
      isDisabled: engine.boardOf(play.game).secretKey === undefined,
      // Each form spells out every mine.
      run: () =>
        play.offerHelp(() =>
          whenLoaded(import("./exports-sheet"), play.closed, (sheet) =>
            sheet.offerBoard(play, form),
          ),
        ),
    })),
};

export default mines;
