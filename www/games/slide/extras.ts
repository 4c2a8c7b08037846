// All of Slide that a first game can do without, as one later download.
export { usePhoto } from "./album/cropper";
export { hangPicture } from "./album/gallery";
export { openPictures } from "./album/picture-sheet";
export { loadExtraWords } from "./extra-text";
export { Gift } from "./gift/gift";
export { openSending } from "./gift/send-sheet";
export { Coach } from "./learning/coach";
export { openLessons } from "./learning/lessons-sheet";
export { openModes } from "./modes-sheet";
export { Speed } from "./speed/speed";
export { openSpeed } from "./speed/speed-sheet";
