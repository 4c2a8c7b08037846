// The small pictures of the sheets, made of the game's own art. Each fills a box of 100 by 100.
import { Game, type SnakeView } from "#engine/snake";
import { presets } from "#presets/snake";
import {
  CELL,
  fillPath,
  fillRounded,
  type Painter,
  type Pen,
  penFor,
  strokePath,
} from "../../board/shapes";
import { withGame } from "../../play/with-game";
import { element } from "../../ui/dom";
import { isDark } from "../../ui/theme";
import { apple, poison, portal } from "./art";
import { paintBody } from "./body";
import { face } from "./face";
import { fruitOf } from "./fruit";
import { paintBlock, paintEdge, paintFloor, paintWalls } from "./ground";
import {
  type GroundName,
  groundNameFor,
  groundOf,
  type SkinName,
  skinSetting,
  skins,
} from "./looks";
import { centreOf, Track } from "./track";

export function canvasOf(paint: Painter, sidePx: number): HTMLCanvasElement {
  const side = Math.round(sidePx * devicePixelRatio);
  const canvas = element("canvas", { width: side, height: side, "aria-hidden": "true" });
  const pen = penFor(canvas);
  pen.scale(side / CELL, side / CELL);
  paint(pen);
  return canvas;
}

/** The start of the game that an id deals. Only a stage's is large enough to show its fruit. */
export function board(id: string): Painter {
  const view = openingView(id);
  const colours = groundOf(groundNameFor(view.stage), isDark());
  const cells = { left: 0, top: 0, right: view.width, bottom: view.height };
  const scale = 1 / (view.height + 2);
  return (pen) => {
    pen.transform(scale, 0, 0, scale, (CELL * (1 - view.width * scale)) / 2, CELL * scale);
    paintFloor(pen, cells, colours);
    paintEdge(pen, view, colours, 4 * view.height);
    paintWalls(pen, view, cells, { ...colours, wallTop: colours.wall });
    if (!view.stage) return;
    for (const { spot, paint } of fruitOf(view)) {
      const { x, y } = centreOf(view, spot);
      at(pen, x, y, 1.2, paint);
    }
    snake(pen, view, skinSetting.get());
  };
}

export function twist(name: string): Painter {
  const colours = presentGround();
  const arts: Partial<Record<string, Painter>> = {
    portals(pen) {
      at(pen, 30, 68, 0.5, () => portal(pen, 0, false));
      at(pen, 70, 32, 0.5, () => portal(pen, 0, false));
    },
    rubble(pen) {
      at(pen, 12, 50, 0.38, () => paintBlock(pen, 0, 0, colours));
      at(pen, 50, 50, 0.38, () => paintBlock(pen, 0, 0, colours));
      at(pen, 31, 12, 0.38, () => paintBlock(pen, 0, 0, colours));
    },
    poison: (pen) => at(pen, 50, 50, 0.8, poison),
    flip: (pen) => strokePath(pen, colours.ink, 8, "M22 35h54L62 20M78 65H24l14 15"),
    peaceful: (pen) => fillPath(pen, "#f0688c", "M50 84C-8 44 28 0 50 32 72 0 108 44 50 84"),
  };
  return onFloor(arts[name] ?? ((pen) => at(pen, 50, 52, 0.75, apple)));
}

/** As the pips of a die. */
export function apples(count: number): Painter {
  const pips = [
    [50, 50],
    [24, 76],
    [76, 26],
    [24, 26],
    [76, 76],
  ] as const;
  return onFloor((pen) => {
    for (const [x, y] of pips.slice(0, count)) at(pen, x, y, count === 1 ? 0.6 : 0.38, apple);
  });
}

export function speed(name: string): Painter {
  const paths: Partial<Record<string, string>> = {
    slow: "M42 32l18 18-18 18",
    normal: "M30 32l18 18-18 18M54 32l18 18-18 18",
    fast: "M19 32l18 18-18 18M42 32l18 18-18 18M65 32l18 18-18 18",
    rising: "M20 74Q60 72 76 28M58 34l18-7 7 19",
  };
  return lineArt(paths[name] ?? "");
}

export function size(name: string): Painter {
  const height = 30 + 15 * presets.sizes.indexOf(name);
  const width = 0.72 * height;
  return lineArt(`M${50 - width / 2} ${50 - height / 2}h${width}v${height}h${-width}z`);
}

/** A flag that is further off for a higher goal, or a loop for none. */
export function goal(score: number): Painter {
  const pole = 26 + 15 * presets.goals.indexOf(score);
  const loop = "M50 50C8 4 8 96 50 50S92 96 50 50";
  return lineArt(score ? `M16 78H${pole}V22l28 14-28 14` : loop);
}

export function skin(name: SkinName): Painter {
  const start = openingView("snake?size=6x6&seed=1");
  const ways = ["right", "up", "up", "left", "left"] as const;
  const coiled = { ...start, body: [1, 0, 6, 12, 13], ways: [...ways] };
  return onFloor((pen) => at(pen, 18, 5, 0.3, () => snake(pen, coiled, name)));
}

export function ground(name: GroundName): Painter {
  const colours = groundOf(name, isDark());
  return (pen) => {
    fillRounded(pen, colours.check, [0, 0, CELL, CELL], 20);
    strokePath(pen, colours.wall, 7, colours.motif);
  };
}

function snake(pen: Pen, view: SnakeView, name: SkinName): void {
  paintBody(pen, new Track(view, 1), [...view.body.keys()], skins[name]);
  const { x, y } = centreOf(view, view.body[0] ?? 0);
  at(pen, x, y, 1, () => face(pen, skins[name], { gaze: { x: 1, y: 0 }, gape: 0 }));
}

function presentGround() {
  return groundOf(groundNameFor(undefined), isDark());
}

function lineArt(path: string): Painter {
  return onFloor((pen) => strokePath(pen, presentGround().ink, 7, path));
}

function onFloor(paint: Painter): Painter {
  return (pen) => {
    fillRounded(pen, presentGround().floor, [0, 0, CELL, CELL], 20);
    paint(pen);
  };
}

function at(pen: Pen, x: number, y: number, scale: number, paint: Painter): void {
  pen.save();
  pen.transform(scale, 0, 0, scale, x, y);
  paint(pen);
  pen.restore();
}

function openingView(id: string): SnakeView {
  return withGame(new Game(id), (game) => game.view() as SnakeView);
}
