// What Slide stores, for backups.
import { gallery, photos, thumbnails } from "./album/formats";

export default [photos, thumbnails, gallery];
