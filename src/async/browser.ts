import { type EvaluateAsync, evaluateOn } from './evaluate-on.ts';

/**
 * `evaluate` on workers, with the same bytes.
 *
 * @example
 * const terrain = await evaluateAsync(recipe, { progress: (done) => console.log(done), signal });
 */
export const evaluateAsync: EvaluateAsync = evaluateOn(async () => {
  // Carried as text, so that it does not matter where a user's bundler puts the package's files.
  const { default: InlineWorker } = await import('./browser-worker.ts?worker&inline');
  return {
    cores: navigator.hardwareConcurrency,
    start(hear, crashed) {
      const worker = new InlineWorker();
      worker.addEventListener('message', ({ data }) => hear(data));
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        crashed(new Error(event.message ?? "A worker could not start. The page must allow 'worker-src blob:'."));
      });
      return {
        send: (request, transfer) => worker.postMessage(request, { transfer }),
        terminate: () => worker.terminate(),
      };
    },
  };
});
