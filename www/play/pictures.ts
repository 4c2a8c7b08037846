// The pictures that a player can send, which are downloaded when one is first wanted.
export { dayPicture } from "./daily/picture";
export { resultPicture } from "./result/picture";
