import { answerWith } from './work.ts';

const answer = answerWith((reply, transfer) => postMessage(reply, { transfer }));
addEventListener('message', ({ data }) => answer(data));
