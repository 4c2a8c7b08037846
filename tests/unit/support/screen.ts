// The little of a phone's screen that the camera and its glides read. Import it before them.
const matchMedia = () => Object.assign(new EventTarget(), { matches: false });
Object.assign(globalThis, { devicePixelRatio: 2, matchMedia });
