// The thread of the library's `evaluateAsync`.
import { parentPort } from 'node:worker_threads';
import { answerWith } from '../async/work.ts';

parentPort?.on(
  'message',
  answerWith((reply, transfer) => parentPort?.postMessage(reply, transfer)),
);
