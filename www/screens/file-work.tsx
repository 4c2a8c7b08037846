// Slow work on a file in a sheet: one job at a time, with its progress and its fault.
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

export class FileWork {
  readonly isBusy = signal(false);
  /** From 0 to 1, where the job can tell. */
  readonly progress = signal<number | undefined>(undefined);
  readonly error = signal<unknown>(undefined);

  async run(job: () => Promise<unknown>): Promise<void> {
    if (this.isBusy.value) return;
    this.isBusy.value = true;
    this.progress.value = undefined;
    this.error.value = undefined;
    try {
      await job();
    } catch (error) {
      this.error.value = error;
    } finally {
      this.isBusy.value = false;
    }
  }
}

export function WorkBar({ label, work }: { label: string; work: FileWork }) {
  const bar = useRef<HTMLProgressElement>(null);
  const isBusy = work.isBusy.value;
  useLayoutEffect(() => bar.current?.scrollIntoView({ block: "nearest" }), [isBusy]);
  return isBusy ? <progress ref={bar} aria-label={label} value={work.progress.value} /> : null;
}
