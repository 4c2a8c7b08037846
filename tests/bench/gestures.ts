// What a thumb does to each board, at a thumb's pace.
import type { Visitor } from "./browser";

/** From landing to lifting. */
const TOUCH_MS = 60;
const READING_MS = 600;
const DIGS = 90;
const WAYS = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
] as const;

/** Makes the gesture with this number, of a series. */
export type Gesture = (visitor: Visitor, count: number) => Promise<void>;

function touch({ devtools }: Visitor, type: "touchStart" | "touchMove", x: number, y: number) {
  return devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
}

async function lift({ page, devtools }: Visitor): Promise<void> {
  await page.waitForTimeout(TOUCH_MS);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Round and round, beside the board. */
export const swipe: Gesture = async (visitor, count) => {
  const { x, y } = WAYS[count % WAYS.length] ?? WAYS[0];
  await touch(visitor, "touchStart", 195, 135);
  await touch(visitor, "touchMove", 195 + 40 * x, 135 + 40 * y);
  await lift(visitor);
};

/** Taps scattered cells blindly, and undoes each loss once it has played out. */
export const dig: Gesture = async (visitor, count) => {
  const { page } = visitor;
  if (await page.evaluate(() => document.querySelector(".result") !== null)) {
    await page.waitForTimeout(READING_MS);
    await page.keyboard.press("z");
    return;
  }
  await touch(visitor, "touchStart", 20 + ((count * 67) % 350), 140 + ((count * 131) % 540));
  await lift(visitor);
};

/** A board that is half dug has more kinds of cell to draw than a new one. */
export async function digSome(visitor: Visitor): Promise<void> {
  for (let count = 0; count < DIGS; count++) await dig(visitor, count);
}

/** Drags the board 120 pixels, one way and then another. */
export const pan: Gesture = async (visitor, count) => {
  const { x, y } = WAYS[count % WAYS.length] ?? WAYS[0];
  await touch(visitor, "touchStart", 195, 400);
  for (let far = 12; far <= 120; far += 12) {
    await touch(visitor, "touchMove", 195 + far * x, 400 + far * y);
  }
  await lift(visitor);
};

/** Two fingers close to half their distance, and then spread again. */
export const pinch: Gesture = async (visitor, count) => {
  const [from, step] = count % 2 === 0 ? [100, -5] : [50, 5];
  for (let moves = 0; moves <= 10; moves++) {
    const touchPoints = [-1, 1].map((side, id) => ({
      id,
      x: 195 + side * (from + moves * step),
      y: 400,
    }));
    const type = moves === 0 ? "touchStart" : "touchMove";
    await visitor.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await lift(visitor);
};
