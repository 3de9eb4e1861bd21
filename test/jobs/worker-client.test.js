import { expect, test } from 'vitest';
import { WorkerClient } from '../../src/jobs/worker-client.ts';
import { InputError } from '../../src/params/input-error.ts';
import { manualClock, manualWorkers, settle } from './fakes.js';

function setUp(options) {
  const [clock, { connect, workers, calls }] = [manualClock(), manualWorkers('ask')];
  const client = new WorkerClient(connect, { clock, ...options });
  const asker = (method) => (question) =>
    client[method]((api) => api.ask(question)).catch((error) => (error.name === 'AbortError' ? 'aborted' : error));
  return { client, clock, workers, calls, run: asker('run'), runLatest: asker('runLatest') };
}

test('one worker starts at the first call, and serves the later ones', async () => {
  const { workers, calls, run } = setUp();
  expect(workers).toHaveLength(0);
  const answers = [run(1), run(2)];
  for (const { question, answer } of calls) answer(10 * question);
  expect(await Promise.all(answers)).toEqual([10, 20]);
  expect(workers).toHaveLength(1);
});

test('a newer call takes the place of the one that waits, and the worker that answers in time stays', async () => {
  const { clock, workers, calls, runLatest } = setUp({ graceMs: 100 });
  const answers = [1, 2, 3].map(runLatest);
  calls[0].answer('first');
  await clock.advance(1000);
  calls[1].answer('third');
  expect(await Promise.all(answers)).toEqual(['first', 'aborted', 'third']);
  expect(calls.map(({ question }) => question)).toEqual([1, 3]);
  expect(workers).toMatchObject([{ terminated: false }]);
});

test.each([0, 100])('stale work loses its worker after a grace of %d ms', async (graceMs) => {
  const { clock, workers, calls, runLatest } = setUp({ graceMs });
  const [stale] = [1, 2].map(runLatest);
  await clock.advance(graceMs);
  expect(await stale).toBe('aborted');
  expect(workers).toMatchObject([{ terminated: true }, { terminated: false }]);
  expect(calls[1]).toMatchObject({ question: 2, worker: workers[1] });
});

test('stopping leaves no call hanging', async () => {
  const { client, workers, run, runLatest } = setUp({ graceMs: 100, retries: 1 });
  const answers = [run(1), runLatest(2), runLatest(3)];
  client.stop();
  expect(await Promise.all(answers)).toEqual(['aborted', 'aborted', 'aborted']);
  expect(workers).toMatchObject([{ terminated: true }]);
});

test('a crash is retried on a new worker, and the last failure is explained', async () => {
  const { workers, calls, run } = setUp({ retries: 1, explain: ({ message }) => `Twice: ${message}` });
  const answer = run(1);
  workers[0].crash(new Error('first'));
  await settle();
  workers[0].crash(new Error('an echo from the old worker'));
  calls[1].fail(new Error('second'));
  expect(await answer).toBe('Twice: second');
  expect(workers).toMatchObject([{ terminated: true }, { terminated: true }]);
});

test('an aborted call is not retried', async () => {
  const { client, workers, runLatest } = setUp({ graceMs: 100, retries: 1 });
  runLatest(1);
  client.abort();
  workers[0].crash(new Error('Crashed'));
  await settle();
  expect(workers).toHaveLength(1);
});

test('bad input is not retried, and costs no worker', async () => {
  const { workers, calls, run } = setUp({ retries: 1 });
  const [answer, refusal] = [run(1), new InputError('No')];
  calls[0].fail(refusal);
  expect(await answer).toBe(refusal);
  expect(workers).toMatchObject([{ terminated: false }]);
});
