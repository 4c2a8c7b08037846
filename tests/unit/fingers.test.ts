import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { Hand } from "./support/hand";

/** Taps, holds and pans, as Minesweeper does. */
function tapping(context: TestContext) {
  const heard: string[] = [];
  const controls = {
    tap: () => heard.push("tap"),
    hold: () => heard.push("hold"),
    almostHold: () => heard.push("almostHold"),
  };
  const layout = { size: { width: 40, height: 40 }, canZoom: true };
  const hand = new Hand(context, controls, { ...layout, zoomedCellPx: 32, smallestCellPx: 27 });
  return { hand, heard, cell: hand.over(20, 20) };
}

function swiping(context: TestContext, isUrgent = false) {
  const heard: string[] = [];
  const controls = {
    isUrgent,
    tap: () => heard.push("tap"),
    swipe: (direction: string) => heard.push(direction),
  };
  return { hand: new Hand(context, controls, { size: { width: 4, height: 4 } }), heard };
}

for (const [holdMs, pressMs, meaning] of [
  [350, 199, "tap"],
  [350, 200, "almostHold"],
  [350, 290, "almostHold"],
  [350, 349, "almostHold"],
  [350, 350, "hold"],
  [800, 649, "tap"],
  [800, 650, "almostHold"],
  [250, 199, "tap"],
  [250, 200, "almostHold"],
  [150, 149, "tap"],
  [150, 180, "hold"],
] as const) {
  test(`with a hold time of ${holdMs} ms, a press of ${pressMs} ms is: ${meaning}`, (context) => {
    const { hand, heard, cell } = tapping(context);
    hand.holdMs = holdMs;
    hand.land(cell);
    hand.wait(pressMs);
    hand.lift();
    hand.wait(1000);
    assert.deepEqual(heard, [meaning]);
  });
}

test("a long press whose timer the page has missed is still a hold", (context) => {
  const { hand, heard, cell } = tapping(context);
  hand.land(cell);
  hand.stall(500);
  hand.lift();
  assert.deepEqual(heard, ["hold"]);
});

test("where nothing can be held, a slow tap is a tap", (context) => {
  const { hand, heard } = swiping(context);
  hand.land(hand.over(1, 1));
  hand.wait(300);
  hand.lift();
  assert.deepEqual(heard, ["tap"]);
});

for (const stepMs of [40, 70, 100]) {
  test(`a pan of a pixel every ${stepMs} ms is no long press`, (context) => {
    const { hand, heard, cell } = tapping(context);
    const before = hand.camera.origin;
    hand.land(cell);
    for (let count = 0; count < 30; count++) {
      hand.wait(stepMs);
      hand.moveBy(0, 1);
    }
    hand.lift();
    assert.deepEqual(heard, []);
    assert.equal(hand.camera.origin.y, before.y + 30);
  });
}

test("a finger that rolls as it lands, and then trembles, holds on time", (context) => {
  const { hand, heard, cell } = tapping(context);
  hand.land(cell);
  hand.wait(30);
  hand.moveBy(4, 0);
  for (let count = 0; count < 8; count++) {
    hand.moveBy(count % 2 === 0 ? 2 : -2, 0);
    hand.wait(40);
  }
  assert.deepEqual(heard, ["hold"]);
});

for (const place of ["beside", "button"] as const) {
  for (const order of [
    [0, 1],
    [1, 0],
  ]) {
    test(`a pinch with finger ${order[1]} on "${place}" zooms, and digs nothing`, (context) => {
      const { hand, heard, cell } = tapping(context);
      const [onBoard = 0, offBoard = 0] = order;
      for (const id of [0, 1]) {
        if (id === onBoard) hand.land(cell, "board", id);
        else hand.land({ x: cell.x, y: cell.y + 200 }, place, id);
      }
      hand.moveBy(0, 100, offBoard);
      hand.wait(1000);
      assert.deepEqual([hand.lift(onBoard), hand.lift(offBoard)], [true, true]);
      assert.deepEqual(heard, []);
      assert.equal(hand.camera.cellPx, 48);
    });
  }
}

for (const moving of [0, 1]) {
  test(`a pinch on a board that cannot zoom is no move, if finger ${moving} travels`, (context) => {
    const { hand, heard } = swiping(context);
    hand.land({ x: 200, y: 780 }, "button", 0);
    hand.land(hand.over(1, 1), "board", 1);
    hand.moveBy(0, -60, moving);
    hand.lift(0);
    hand.lift(1);
    assert.deepEqual(heard, []);
  });
}

test("a thumb that taps before the other has lifted is heard", (context) => {
  const { hand, heard } = swiping(context);
  hand.land(hand.over(0, 1), "board", 0);
  hand.land(hand.over(3, 1), "board", 1);
  hand.lift(0);
  hand.lift(1);
  assert.deepEqual(heard, ["tap"]);
});

for (const [start, right, down, direction] of [
  [{ x: 3, y: 400 }, 80, 0, "right"],
  [{ x: 380, y: 400 }, -80, 10, "left"],
  [{ x: 200, y: 5 }, 0, 80, "down"],
  [{ x: 200, y: 835 }, 0, -80, "up"],
] as const) {
  test(`a swipe ${direction} from the edge counts only once the finger lifts`, (context) => {
    const { hand, heard } = swiping(context, true);
    hand.land(start);
    hand.moveBy(right, down);
    hand.cancel();
    hand.lift();
    assert.deepEqual(heard, []);
    hand.land(start);
    hand.moveBy(right, down);
    hand.lift();
    assert.deepEqual(heard, [direction]);
  });
}

test("a swipe along the edge counts at once, and so does each bend", (context) => {
  const { hand, heard } = swiping(context);
  hand.land({ x: 10, y: 400 });
  hand.moveBy(2, -30);
  hand.moveBy(0, -90);
  hand.moveBy(40, 0);
  assert.deepEqual(heard, ["up", "right"]);
});

test("a stroke on the header swipes, and a tap there is the header's own", (context) => {
  const { hand, heard } = swiping(context);
  hand.land({ x: 200, y: 50 }, "beside");
  assert.equal(hand.lift(), false);
  hand.land({ x: 200, y: 50 }, "beside");
  hand.moveBy(-40, 0);
  assert.equal(hand.lift(), true);
  assert.deepEqual(heard, ["left"]);
});

for (const isUrgent of [false, true]) {
  test(`a stroke on a button swipes only in a real-time game: ${isUrgent}`, (context) => {
    const { hand, heard } = swiping(context, isUrgent);
    hand.land({ x: 200, y: 780 }, "button");
    hand.moveBy(-40, 0);
    assert.deepEqual(heard, isUrgent ? ["left"] : []);
  });
}

test("a finger points at the board until a double tap could no longer follow", (context) => {
  const { hand, cell } = tapping(context);
  hand.land(cell);
  hand.lift();
  hand.wait(299);
  assert.equal(hand.isPointing, true);
  hand.wait(1);
  assert.equal(hand.isPointing, false);
});
