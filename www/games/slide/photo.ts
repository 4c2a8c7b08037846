// From a player's file to a small upright image. Nothing here touches the network.

import { canReadCanvas } from "../../board/read-back";
import { penFor } from "../../board/shapes";
import { codedError } from "../../errors";
import { explain } from "../../text";
import { releaseCanvas } from "../../ui/canvas";
import { element } from "../../ui/dom";
import { toast } from "../../ui/toast";
import type { Appearance } from "./appearance";
import { openCropper } from "./cropper";
import { imageAt, UNCROPPED } from "./pictures";

const LARGEST_FILE = 50 * 2 ** 20;
/** Enough to zoom into, and a small part of what iOS allows a canvas. */
const MOST_PIXELS = 3_500_000;
const LONGEST_SIDE = 4096;
const JPEG_QUALITY = 0.86;

/** Offers the file for cropping, or says why it cannot be used. */
export async function usePhoto(file: File, appearance: Appearance): Promise<void> {
  try {
    const image = await readPhoto(file);
    if (!appearance.closed.aborted) openCropper(image, UNCROPPED, appearance);
  } catch (error) {
    toast(explain(error));
  }
}

async function readPhoto(file: File): Promise<HTMLImageElement> {
  if (file.size > LARGEST_FILE) throw codedError("photo-too-large");
  try {
    if (!canReadCanvas()) return await imageAt(await asDataUrl(file));
    // The browser turns it upright, by its EXIF data, as it decodes.
    return await imageAt(scaledDown(await createImageBitmap(file)));
  } catch {
    throw codedError("photo-unreadable");
  }
}

function scaledDown(bitmap: ImageBitmap): string {
  const scale = Math.min(
    1,
    Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)),
    LONGEST_SIDE / Math.max(bitmap.width, bitmap.height),
  );
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = element("canvas", { width, height });
  const pen = penFor(canvas);
  // JPEG would turn transparent parts black.
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const url = canvas.toDataURL("image/jpeg", JPEG_QUALITY);
  releaseCanvas(canvas);
  return url;
}

/** The file as it is, for a browser in which scaling it down would store noise. */
function asDataUrl(file: File): Promise<string> {
  // An image's real kind is told by its bytes.
  const type = file.type.startsWith("image/") ? file.type : "image/jpeg";
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsDataURL(new Blob([file], { type }));
  });
}
