// How soon each kind of link shows its board or its cover, on a slow phone's first visit.
import { type Visitor, whenBoardWasDrawn, withSite } from "../browser";
import { everyKindOfLink, filesToBoard, follow, kilobytesSent } from "../links";
import { percentile, printTable, sum, target } from "../report";
import { SETTLE_MS, SLOW_CPU, SLOW_NETWORK } from "../slow-phone";

const VISITS = 3;
const TARGET_MS = 1600;

export async function run(): Promise<void> {
  const rows: (string | number)[][] = [];
  await withSite(async (visit) => {
    for (const [name, address] of everyKindOfLink()) {
      const visits = [];
      for (let count = 0; count < VISITS; count++) {
        visits.push(await visit("en", (visitor) => measure(visitor, address)));
      }
      const times = visits.map(({ ms }) => Math.round(ms));
      const median = percentile(times, 50);
      const kilobytes = Math.max(...visits.map((one) => one.kilobytes)).toFixed(0);
      const verdict = target("1,600 ms", median <= TARGET_MS);
      rows.push([name, kilobytes, median, Math.max(...times), verdict]);
    }
  });
  const title = "From a link to its board or cover, at 1.6 Mbit/s, 150 ms latency, CPU 4x slower";
  printTable(title, ["Link", "KB sent", "Median ms", "Slowest ms", "Target"], rows);
}

async function measure(visitor: Visitor, address: string) {
  const { page, devtools } = visitor;
  await page.waitForTimeout(SETTLE_MS);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", SLOW_CPU);
  await follow(visitor, address);
  const kilobytes = sum((await filesToBoard(visitor)).map(kilobytesSent));
  return { ms: await whenBoardWasDrawn(page), kilobytes };
}
