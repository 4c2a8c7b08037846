import assert from "node:assert/strict";
import { test } from "node:test";
import "./support/screen";
import { Camera, type Layout } from "../../www/board/camera";
import { CameraFollower } from "../../www/board/camera-follower";

const UPRIGHT = {
  width: 320,
  height: 354,
  reserved: 68,
  covered: 68,
  window: { width: 320, height: 568 },
};
const SIDEWAYS = {
  width: 500,
  height: 300,
  reserved: 0,
  covered: 0,
  window: { width: 844, height: 300 },
};
const ZOOMS = { canZoom: true, canTurn: true, zoomedCellPx: 32, smallestCellPx: 27 };
const SMALL = { ...ZOOMS, size: { width: 9, height: 9 } };
const LARGE = { ...ZOOMS, size: { width: 60, height: 100 } };

function cameraOn(layout: Layout): Camera {
  const camera = new Camera();
  camera.resize(UPRIGHT);
  camera.show(layout);
  return camera;
}

const placement = ({ origin, cellPx }: Camera) => ({ ...origin, cellPx });

for (const layout of [SMALL, LARGE]) {
  test(`a card that comes and goes leaves a board ${layout.size.width} wide in place`, () => {
    const camera = cameraOn(layout);
    camera.panBy(0, -9999);
    const before = placement(camera);
    camera.resize({ ...UPRIGHT, covered: 150 });
    assert.deepEqual(placement(camera), before);

    camera.panBy(0, -9999);
    const lastRow = camera.areaOf({ x: 0, y: layout.size.height - 1 });
    assert.ok(lastRow.bottom <= UPRIGHT.height - 150, "it can be dragged from under the card");
    const dragged = placement(camera);
    camera.resize(UPRIGHT);
    camera.panBy(0, -1);
    assert.deepEqual(placement(camera), dragged);
  });
}

test("the zoom and the middle cell outlast a rotation that turns the board", () => {
  const camera = cameraOn(LARGE);
  camera.zoomAbout({ x: 40, y: 40 }, 1.5);
  camera.panBy(300, -500);
  const [before, middle] = [placement(camera), camera.cellAt({ x: 160, y: 143 })];
  camera.resize(SIDEWAYS);
  assert.equal(camera.isTurned, true);
  assert.equal(camera.cellPx, 48);
  assert.deepEqual(camera.cellAt({ x: 250, y: 150 }), middle);
  camera.resize(UPRIGHT);
  assert.deepEqual(placement(camera), before);
});

test("a viewpoint given before the canvas is measured is the one shown", () => {
  const [first, second] = [cameraOn(LARGE), new Camera()];
  first.panBy(123, 456);
  second.show(LARGE, first.viewpoint);
  second.resize(UPRIGHT);
  assert.deepEqual(placement(second), placement(first));
});

test("a board waits for the finger before it shows a cell, and zooms in if cells are tiny", () => {
  const camera = cameraOn(LARGE);
  const follower = new CameraFollower(camera, () => {});
  const cell = { x: 5, y: 90 };
  camera.zoomAbout({ x: 0, y: 0 }, 0.01);
  const before = placement(camera);
  follower.setPointing(true);
  follower.show({ cell, zooms: true });
  assert.deepEqual(placement(camera), before);
  follower.setPointing(false);
  assert.equal(camera.cellPx, 32);
  assert.deepEqual(camera.cellAt({ x: 160, y: 143 }), cell);
});

test("a glide stops under a finger, and goes on when it lifts", (context) => {
  context.mock.method(performance, "now", () => 0);
  const camera = cameraOn(LARGE);
  const follower = new CameraFollower(camera, () => {});
  const [cell, start] = [{ x: 30, y: 70 }, camera.origin.y];
  follower.show({ cell, glides: true });
  assert.equal(follower.advance(40), true);
  const partWay = camera.origin.y;
  assert.ok(partWay < start && !camera.shows(cell));
  follower.setPointing(true);
  follower.advance(1000);
  assert.equal(camera.origin.y, partWay);
  follower.setPointing(false);
  assert.equal(follower.advance(1000), false);
  assert.ok(camera.shows(cell));
});

test("a board's turn follows from the window, however little of it the canvas has", () => {
  const snake = { canTurn: true, size: { width: 14, height: 20 } };
  const expert = { canTurn: true, size: { width: 30, height: 16 } };
  for (const [width, height] of [
    [375, 667],
    [360, 640],
    [390, 720],
    [412, 839],
  ]) {
    for (const canvasHeight of [150, height - 200]) {
      const turns = [snake, expert].map((layout) => {
        const camera = new Camera();
        camera.resize({ ...UPRIGHT, width, height: canvasHeight, window: { width, height } });
        camera.show(layout);
        return camera.isTurned;
      });
      assert.deepEqual(turns, [false, true]);
    }
  }
});
