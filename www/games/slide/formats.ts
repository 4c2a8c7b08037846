// What Slide stores, for the registry of stored kinds.
import { gallery, photos, thumbnails } from "./album/formats";

export default [photos, thumbnails, gallery];
