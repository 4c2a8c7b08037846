import { expect, test } from "./support/phone";

const ALMOST_SOLVED = "slide?board=1,2,3/4,5,6/7,0,8";

/** A JPEG whose left half is red and whose right half is blue, as its pixels are stored. */
async function redAndBlue(page, width, height) {
  const url = await page.evaluate(
    (size) => {
      const canvas = Object.assign(document.createElement("canvas"), size);
      const pen = canvas.getContext("2d");
      for (const [half, colour] of ["#f00", "#00f"].entries()) {
        pen.fillStyle = colour;
        pen.fillRect((half * size.width) / 2, 0, size.width / 2, size.height);
      }
      return canvas.toDataURL("image/jpeg");
    },
    { width, height },
  );
  return Buffer.from(url.split(",")[1], "base64");
}

/** Adds EXIF orientation 6: to be shown turned clockwise, so that its left becomes its top. */
function turnedClockwise(jpeg) {
  const exif = "ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000";
  const segment = Buffer.from(exif.replaceAll(" ", ""), "hex");
  return Buffer.concat([jpeg.subarray(0, 2), segment, jpeg.subarray(2)]);
}

async function pick(phone, buffer) {
  await phone.press("Picture");
  const input = phone.page.locator("input[type=file]").first();
  await input.setInputFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer });
}

/** The colours of the top right and bottom left tiles. */
async function corners(phone) {
  const points = [await phone.pointOf(2, 0), await phone.pointOf(0, 2)];
  return phone.page.locator(".board-view canvas").evaluate((canvas, points) => {
    const box = canvas.getBoundingClientRect();
    return points.map(({ x, y }) => {
      const at = [(x - box.x) * devicePixelRatio, (y - box.y) * devicePixelRatio];
      const [red, , blue] = canvas.getContext("2d").getImageData(...at, 1, 1).data;
      return red - blue > 200 ? "red" : blue - red > 200 ? "blue" : "other";
    });
  }, points);
}

/** Sends the page a file of zeroes, or of these bytes, as a drop or a paste would. */
function send(page, type, bytesOrLength) {
  return page.evaluate(
    ([type, content]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(content)], "photo.jpg", { type: "image/jpeg" }));
      const event =
        type === "drop"
          ? new DragEvent(type, { dataTransfer: data })
          : new ClipboardEvent(type, { clipboardData: data });
      dispatchEvent(event);
    },
    [type, bytesOrLength],
  );
}

test("a rotated 48-megapixel JPEG is upright, stays on the device and survives a reload", async ({
  phone,
  page,
  baseURL,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request));
  await phone.open(ALMOST_SOLVED);
  await pick(phone, turnedClockwise(await redAndBlue(page, 8000, 6000)));
  await phone.press("Use this photo");
  await expect.poll(() => corners(phone)).toEqual(["red", "blue"]);
  await phone.reload();
  await expect.poll(() => corners(phone)).toEqual(["red", "blue"]);
  await expect(page.locator(".modes")).toContainText("Your photo");
  const isForOurFiles = (request) =>
    request.method() === "GET" && request.url().startsWith(baseURL);
  expect(
    requests.filter((request) => /^http/.test(request.url()) && !isForOurFiles(request)),
  ).toEqual([]);
});

test("a pasted photo can be pinched and moved, and look-alike tiles turn numbers on", async ({
  phone,
  page,
}) => {
  await phone.open(ALMOST_SOLVED);
  await phone.press("Picture");
  await page.getByRole("switch", { name: "Show numbers" }).uncheck();
  await send(page, "paste", [...(await redAndBlue(page, 400, 400))]);
  const cropper = page.locator(".cropper");
  await cropper.hover();
  const box = await cropper.boundingBox();
  const across = (fraction) => ({ x: box.x + box.width * fraction, y: box.y + box.height / 2 });
  await phone.touch("touchStart", across(0.4), across(0.6));
  await phone.touch("touchMove", across(0.2), across(0.8));
  await phone.touch("touchEnd");
  await expect(page.getByRole("dialog")).toContainText("3.0×");
  await phone.stroke([across(0.9), across(0.1)]);
  await phone.press("Use this photo");
  await expect.poll(() => corners(phone)).toEqual(["blue", "blue"]);
  await expect(phone.card).toContainText("Numbers are on.");

  await phone.press("Picture");
  await phone.press("Remove photo");
  await expect(page.locator(".modes")).toContainText("Lake at dusk");
  await page.locator(".toast").getByRole("button", { name: "Undo" }).tap();
  await expect(page.locator(".modes")).toContainText("Your photo");
  await phone.reload();
  await expect.poll(() => corners(phone)).toEqual(["blue", "blue"]);
});

test("on a phone's side, the cropper's button is on the screen", async ({ phone, page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await phone.open(ALMOST_SOLVED);
  await pick(phone, await redAndBlue(page, 800, 600));
  for (const part of [page.locator(".cropper"), page.getByRole("button", { name: "Use this" })]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test("a broken or huge file gets a clear message, and the game stays as it was", async ({
  phone,
  page,
}) => {
  await phone.open(ALMOST_SOLVED);
  await phone.tap(0, 2);
  await send(page, "drop", 51 * 2 ** 20);
  await expect(page.getByRole("alert")).toContainText("over 50 MB");
  await pick(phone, Buffer.from("not a picture"));
  await expect(page.getByRole("alert")).toContainText("cannot read that file");
  await phone.press("Close");
  await expect(page.locator(".modes")).toContainText("Lake at dusk");
  expect(await phone.text()).toBe("1 2 3\n4 5 6\n0 7 8");
});

test("every tile of every drawing differs at 5x5", async ({ phone, page }) => {
  await phone.open("slide?size=5x5&seed=1");
  await phone.press("Picture");
  await page.getByRole("switch", { name: "Show numbers" }).uncheck();
  for (const name of ["Balloons", "Coral reef", "Canal town", "Space", "Lake at dusk"]) {
    await page.getByRole("radio", { name }).check();
    await expect(page.locator(".modes")).toContainText(name);
    await expect(phone.card).not.toContainText("Numbers are on.");
  }
});

test("an SVG with no size of its own is a photo too", async ({ phone }) => {
  const halves = '<path d="M0 0h2v1H0" fill="#f00"/><path d="M0 1h2v1H0" fill="#00f"/>';
  await phone.open(ALMOST_SOLVED);
  await pick(
    phone,
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">${halves}</svg>`),
  );
  await phone.press("Use this photo");
  await expect.poll(() => corners(phone)).toEqual(["red", "blue"]);
});
