import { randomInt } from 'node:crypto';
import { createInterface } from 'node:readline';
import { Transform } from 'node:stream';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { InvalidArgumentError } from 'commander';
import { MAX_RATE } from '../craters/classic.ts';
import { runLab } from '../lab/dialogue.ts';
import { rateSource } from '../lab/lab.ts';
import { plainLine } from '../recipe/describe.ts';
import { print } from './report.ts';

export interface LabOptions {
  seed?: number;
  rates?: number[];
}

export function parseRates(text: string): number[] {
  const rates = text.split(',').map(Number);
  if (!rates.every((rate) => Number.isInteger(rate) && rate >= 1 && rate <= MAX_RATE)) {
    throw new InvalidArgumentError(`It must be whole numbers from 1 to ${MAX_RATE} with commas between, as in 13,10.`);
  }
  return rates;
}

export async function lab({ seed = randomInt(2 ** 32), rates }: LabOptions): Promise<void> {
  const { stdin, stdout } = process;
  const reader = createInterface({ input: stdin.isTTY ? stdin : stdin.pipe(decoding()) });
  const lines = reader[Symbol.asyncIterator]();
  let waiting: string[] = [];

  async function ask(prompt: string): Promise<string | undefined> {
    stdout.write(prompt);
    // A terminal has shown what is typed at this prompt, but not what is left over from an earlier line.
    const shown = stdin.isTTY && waiting.length === 0;
    while (waiting.length === 0) {
      const line = await lines.next();
      if (line.done) {
        print('');
        return undefined;
      }
      waiting = (line.value.match(/\S+/g) ?? []).reverse();
      if (shown && waiting.length === 0) stdout.write(prompt);
    }
    const answer = waiting.pop() as string;
    if (!shown) print(plainLine(answer));
    return answer;
  }

  try {
    await runLab({ ask, print }, rateSource(seed, rates));
  } finally {
    reader.close();
    stdin.destroy();
  }
}

/** UTF-8, unless a byte-order mark says UTF-16. It does not wait for the end, so a program can answer as it is asked. */
function decoding(): Transform {
  let decoder: TextDecoder | undefined;
  return new Transform({
    transform(chunk: Uint8Array, _encoding, done) {
      decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
      done(null, decoder.decode(chunk, { stream: true }));
    },
  });
}
