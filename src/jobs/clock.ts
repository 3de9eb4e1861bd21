/** Timers, handed to whatever needs them so that a test can turn the time by hand. */
export interface Clock {
  /** Returns a function that calls it off. */
  after(milliseconds: number, run: () => void): () => void;
}

export const systemClock: Clock = {
  after(milliseconds, run) {
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  },
};
