import * as engine from "#engine/mines";
import type { GameModule } from "../../play/contract";
import { icons } from "../../ui/icons";
import { MinesBoard } from "./board";
import { MinesController } from "./controller";
import description from "./describe";
import { loadSheets, withSheets } from "./load";
import { briefName, modeName } from "./modes";
import { t } from "./text";

const mines: GameModule<MinesBoard, typeof engine> = {
  ...description,
  modeName,
  briefName,
  engine,
  firstId: () => "mines",
  practiceId: "mines?size=6x6&mines=9&seed=1",
  howToPlay: () => t.mines.howToPlay,
  loadSheets,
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
      run: () => play.offerHelp(() => withSheets(play, (sheet) => sheet.offerBoard(play, form))),
    })),
};

export default mines;
