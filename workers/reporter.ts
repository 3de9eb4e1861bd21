import type { Progress } from '../src/formats/export-options.ts';

const INTERVAL_MS = 80;

let listener: Progress | undefined;
let lastReport = 0;

export function onProgress(next: Progress): void {
  listener = next;
}

/** Tells the page how far the work is, a dozen times a second at most. */
export function report(done: number, label: string): void {
  const now = performance.now();
  if (now - lastReport < INTERVAL_MS) return;
  lastReport = now;
  listener?.(done, label);
}
