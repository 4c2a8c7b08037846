import type { GameDescription } from "../../play/contract";
import { formatTenths } from "../../text";

export default {
  scoreMeasure: "timeMs",
  measures: ["threeBvPerSecond", "efficiency"],
  formatScore: formatTenths,
} satisfies GameDescription;
