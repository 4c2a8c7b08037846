// The screens beyond home and the games, by their addresses. Each is downloaded when it is opened.
import { codedError } from "../errors";
import { LEARN, MAKE, MODE_RECORDS, REVIEW, WATCH } from "../links/addresses";

const DAY = /^daily(\/[^/]*(\/shared\/.*)?)?$/;

export async function otherScreen(address: string, signal: AbortSignal): Promise<HTMLElement> {
  const isUnder = (prefix: string) => address.startsWith(prefix);
  if (DAY.test(address)) return (await import("./daily/day")).dayScreen(address, signal);
  if (isUnder("finished/")) return (await import("./daily/finish")).finishScreen(address, signal);
  if (address === "records") return (await import("./records")).recordsScreen(signal);
  if (address === "challenges") return (await import("./challenges")).challengesScreen(signal);
  if (isUnder(MODE_RECORDS)) {
    return (await import("./mode-records")).modeRecordsScreen(address, signal);
  }
  if (isUnder(MAKE)) return (await import("./editor")).editorScreen(address, signal);
  if (isUnder(LEARN)) return (await import("./lesson")).lessonScreen(address, signal);
  if (isUnder("replay/")) return (await import("./replay")).linkReplayScreen(address, signal);
  if (isUnder(WATCH) || isUnder(REVIEW)) {
    return (await import("./replay")).ownReplayScreen(address, signal);
  }
  throw codedError("unknown-game");
}
