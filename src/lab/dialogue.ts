import { InputError } from '../params/input-error.ts';
import { createLab, flood, formatMap, LAB_SIZE, type Square, strike } from './lab.ts';

export interface Conversation {
  /** Shows the prompt and gives the next answer, or nothing once the input has ended. */
  ask(prompt: string): Promise<string | undefined>;
  print(line: string): void;
}

/** With no more digits than this, every depth is exact. */
const MOST_DIGITS = 14;

/** The Meteor Lab from start to end: the strikes, then the floods, with the map after each. */
export async function runLab(user: Conversation, nextRate: () => number): Promise<void> {
  const lab = createLab();
  const showMap = (title: string): void => user.print(`${title}\n${'='.repeat(27)}\n\n${formatMap(lab)}\n`);

  showMap('Initial Map');
  const strikes = await askCount(user, 'Number of Meteor Strike(s): ', 'the number of strikes');
  for (let n = 1; n <= strikes; n++) {
    const square = await askSquare(user, `strike ${n} of ${strikes}`);
    const power = await askNumber(user, 'Power = ', `the power of strike ${n} of ${strikes}`);
    user.print(`${strike(lab, square, power, nextRate())}\n`);
    showMap('Map after Latest Meteor Strike');
  }
  const floods = await askCount(user, 'Number of Flood(s): ', 'the number of floods');
  for (let n = 1; n <= floods; n++) {
    user.print(`${flood(lab, await askSquare(user, `flood ${n} of ${floods}`))}\n`);
    showMap('Map after Latest Flood');
  }
  user.print('Program Terminated. Bye Bye!');
}

async function askNumber(user: Conversation, prompt: string, wanted: string): Promise<number> {
  for (;;) {
    const answer = await user.ask(prompt);
    if (answer === undefined) throw new InputError(`The input ended before ${wanted}`);
    const digits = /^[+-]?(\d+)$/.exec(answer)?.[1];
    if (digits === undefined) user.print('Not a Whole Number. Try Again\n');
    else if (digits.length > MOST_DIGITS) user.print(`More than ${MOST_DIGITS} Digits. Try Again\n`);
    else return Number(answer);
  }
}

async function askCount(user: Conversation, prompt: string, wanted: string): Promise<number> {
  for (;;) {
    const count = await askNumber(user, prompt, wanted);
    if (count >= 0) return count;
    user.print('Negative Number. Try Again\n');
  }
}

async function askSquare(user: Conversation, event: string): Promise<Square> {
  for (;;) {
    const row = await askNumber(user, 'Row = ', `the row of ${event}`);
    const column = await askNumber(user, 'Column = ', `the column of ${event}`);
    if ([row, column].every((index) => index >= 0 && index < LAB_SIZE)) return [row, column];
    user.print('Invalid Coordinate. Try Again\n');
  }
}
