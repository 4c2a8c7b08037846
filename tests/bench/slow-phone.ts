// The slow phone on which the page is timed.

export const SLOW_CPU = { rate: 4 };
export const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
/** Long enough for the browser to finish opening a window, which takes both cores of two. */
export const SETTLE_MS = 2500;
