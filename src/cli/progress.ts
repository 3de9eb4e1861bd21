import type { Progress } from '../formats/export-options.ts';

/** Milliseconds. Quick work shows nothing. */
const DELAY = 300;
const BAR = 20;
const CLEAR_LINE = '\r\x1b[K';

/** One line on standard error that is rewritten as the work goes on. A pipe or a file gets none of it. */
export function progressLine(): { show: Progress; clear(): void } {
  const { stderr } = process;
  const start = performance.now();
  let shown = '';
  const write = (line: string): void => {
    if (line !== shown) stderr.write(CLEAR_LINE + line);
    shown = line;
  };
  return {
    show(done, label) {
      if (!stderr.isTTY || process.env.TERM === 'dumb' || performance.now() - start < DELAY) return;
      const bar = '#'.repeat(Math.floor(BAR * done)).padEnd(BAR, '.');
      // A line that wraps could not be cleared.
      write(`[${bar}] ${Math.floor(100 * done)}% ${label}`.slice(0, (stderr.columns || 80) - 1));
    },
    clear: () => write(''),
  };
}
