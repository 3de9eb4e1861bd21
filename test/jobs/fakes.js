/** Lets every promise that can settle do so. */
export const settle = () => new Promise(setImmediate);

/** A `Clock` that moves only when told to. */
export function manualClock() {
  const timers = new Set();
  let now = 0;
  return {
    after(milliseconds, run) {
      const timer = { at: now + milliseconds, run };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    async advance(milliseconds) {
      const end = now + milliseconds;
      for (;;) {
        await settle();
        const [next] = [...timers].sort((a, b) => a.at - b.at);
        if (!next || next.at > end) break;
        timers.delete(next);
        now = next.at;
        next.run();
      }
      now = end;
    },
  };
}

/** A `Connect` whose workers note each call of `method`, and leave the answer to the test. */
export function manualWorkers(method, otherMethods = {}) {
  const [workers, calls] = [[], []];
  function connect(crash) {
    const worker = { crash, terminated: false, abandoned: 0 };
    workers.push(worker);
    const api = {
      ...otherMethods,
      [method]: (question, ...rest) =>
        new Promise((answer, fail) => calls.push({ question, rest, answer, fail, worker })),
      abandon: () => worker.abandoned++,
    };
    return { api, terminate: () => Object.assign(worker, { terminated: true }) };
  }
  return { connect, workers, calls };
}
