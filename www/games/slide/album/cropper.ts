// The sheet in which a photo is fitted to the board, or the board to the photo.
import type { Play } from "../../../play/contract";
import { explain } from "../../../text";
import { actionRow, element, fill } from "../../../ui/dom";
import { slider, toggle } from "../../../ui/dom-controls";
import { openSheet } from "../../../ui/dom-sheet";
import { closeSheets } from "../../../ui/open-sheets";
import { toast } from "../../../ui/toast";
import { waitFor } from "../../../ui/waiting";
import type { SlideBoard } from "../board";
import { modeOfPlay, SIDES, startMode } from "../modes";
import { type Image, UNCROPPED } from "../pictures";
import { t } from "../text";
import { keepPhoto, newPhotoName } from "./album";
import { CropCanvas } from "./crop-canvas";
import { MOST_ZOOM, type Photo } from "./formats";
import { readPhotoFile } from "./photo-file";
import { shapeLike } from "./shape";
import "./album.css";

/** Offers the file for cropping, or says why it cannot be used. */
export async function usePhoto(file: File, play: Play, board: SlideBoard): Promise<void> {
  try {
    const image = await readPhotoFile(file);
    const photo = { url: image.src, crop: UNCROPPED };
    if (!play.closed.aborted) openCropper({ name: newPhotoName(), photo, image }, play, board);
  } catch (error) {
    toast(explain(error));
  }
}

export function openCropper(
  { name, photo, image }: { name: string; photo: Photo; image: Image },
  play: Play,
  { appearance }: SlideBoard,
): void {
  closeSheets();
  const zoomSlider = element("div");
  const showZoom = (value: number) => {
    const format = (zoom: number) => `${zoom.toFixed(1)}×`;
    const range = { min: 1, max: MOST_ZOOM, step: 0.05, value, format };
    fill(
      zoomSlider,
      slider(t.album.zoom, range, (zoom) => cropper.zoomTo(zoom)),
    );
  };
  const cropper = new CropCanvas(image, appearance.size, photo.crop, showZoom);
  showZoom(photo.crop.zoom);

  const shape = shapeLike(image, appearance.size, SIDES);
  let isReshaped = false;
  const reshape = toggle(t.album.followShape(`${shape.width}×${shape.height}`), false, (isOn) => {
    isReshaped = isOn;
    cropper.outline(isOn ? shape : appearance.size);
  });
  const use = async () => {
    sheet.close();
    // It goes on the board only once a reload would find it.
    await waitFor(keepPhoto(name, { ...photo, crop: cropper.crop }), play.closed);
    appearance.choose(name);
    if (isReshaped && !play.closed.aborted) startMode(play, { ...modeOfPlay(play), ...shape });
  };
  const sheet = openSheet(
    t.album.moveAndZoom,
    cropper.canvas,
    element("div", {}, zoomSlider, shape !== appearance.size && reshape),
    actionRow({ label: t.album.usePhoto, isPrimary: true, run: use }),
  );
}
