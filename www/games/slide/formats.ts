// What Slide stores, for backups.
import { photos } from "./photo-store";

export default [photos];
