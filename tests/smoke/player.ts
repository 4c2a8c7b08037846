// Plays through any browser's window, and reads back what the page shows and has saved.
import { expect } from "@playwright/test";
import { Game, progressOf } from "#full";
import { readDatabase, slotsIn } from "../browser/support/stored";
import type { BrowserWindow, Point } from "./window";

export class Player {
  constructor(readonly window: BrowserWindow) {}

  /** Waits until a board is painted, and from then on collects the page's errors. */
  async ready(): Promise<void> {
    const colourCount = () => {
      const canvas = document.querySelector<HTMLCanvasElement>("canvas[data-board]");
      if (!canvas) return 0;
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    };
    await expect.poll(() => this.window.evaluate(colourCount)).toBeGreaterThan(4);
    await this.window.evaluate(() => {
      // The longest hold there is, so that a busy machine does not stretch a tap into one.
      localStorage["fairsquare.setting.holdMs"] = JSON.stringify({ version: 1, value: 800 });
      const never = JSON.stringify({ version: 1, value: false });
      localStorage["fairsquare.setting.asksBeforeHelp"] = never;
      globalThis.faults = [];
      addEventListener("error", (event) => faults.push(event.message));
      addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
      addEventListener("securitypolicyviolation", (event) => faults.push(event.blockedURI));
    });
  }

  faults(): Promise<string[]> {
    return this.window.evaluate(() => globalThis.faults);
  }

  /** Presses on the first cell and lets go on the last, on a board that is not turned. */
  async stroke(...cells: Point[]): Promise<void> {
    const points = await this.window.evaluate((wanted) => {
      const canvas = document.querySelector<HTMLCanvasElement>("canvas[data-board]");
      const [left, top, size] = JSON.parse(canvas.dataset.board);
      const box = canvas.getBoundingClientRect();
      return wanted.map(({ x, y }) => ({
        x: box.x + left + (x + 0.5) * size,
        y: box.y + top + (y + 0.5) * size,
      }));
    }, cells);
    await this.window.drag(points);
  }

  async press(label: string): Promise<void> {
    const point = await this.window.evaluate((text) => {
      const buttons = [...document.querySelectorAll("main button, main label")];
      const box = buttons.find((button) => button.textContent === text).getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }, label);
    await this.window.drag([point]);
  }

  words(): Promise<string> {
    return this.window.evaluate(() => document.querySelector("main")?.textContent ?? "");
  }

  /** The game that was saved last, which is the one on the screen. */
  async game(): Promise<{ text: string; isAssisted: boolean }> {
    // A move is saved just after the frame that shows it.
    await this.window.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),
    );
    const [latest] = slotsIn(await this.window.evaluate(readDatabase));
    const game = Game.restore(latest.save);
    return { text: game.text(), isAssisted: progressOf(game).isAssisted };
  }
}
