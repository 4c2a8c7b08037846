import { useEffect, useState } from "preact/hooks";
import type { Work } from "../storage/database";
import { readOrWarn } from "../storage/outbox";
import { type Live, live } from "./live";

/** For a part of a screen that reads storage by itself. It gives nothing until the first read. */
export function useStored<Value>(work: Work<Value>): Value | undefined {
  const [stored, setStored] = useState<Live<Value> | undefined>(undefined);
  useEffect(() => {
    const closing = new AbortController();
    live(() => readOrWarn(work), closing.signal).then(setStored);
    return () => closing.abort();
  }, [work]);
  return stored?.value;
}
