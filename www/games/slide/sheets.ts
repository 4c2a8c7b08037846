// Slide's sheets.
export { usePhoto } from "./album/cropper";
export { openPictures } from "./album/picture-sheet";
export { openSending } from "./gift/send-sheet";
export { openLessons } from "./learning/lessons-sheet";
export { openModes } from "./modes-sheet";
export { openSpeed } from "./speed/speed-sheet";
