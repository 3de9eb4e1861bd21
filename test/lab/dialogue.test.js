import { expect, test } from 'vitest';
import { runLab } from '../../src/lab/dialogue.ts';
import { rateSource } from '../../src/lab/lab.ts';

async function transcript(input, rates = [12]) {
  const answers = input.split(' ');
  const lines = [];
  const ask = async (prompt) => {
    lines.push(prompt + answers[0]);
    return answers.shift();
  };
  await runLab({ ask, print: (line) => lines.push(line) }, rateSource(1, rates));
  return lines.join('\n');
}

const lastMap = (text) =>
  text
    .match(/^ \d .*/gm)
    .slice(-8)
    .map((line) => line.trim().split(/ +/).slice(1).map(Number));

test('a whole session', async () => {
  await expect(`${await transcript('1 8 0 1 2 3 1 1 4')}\n`).toMatchFileSnapshot('session.txt');
});

test('a wide shallow crater passes through a narrow deep one, and depths do not add', async () => {
  const [row] = lastMap(await transcript('2 0 1 9 0 0 3 0', [100, 5]));
  expect(row).toEqual([-30, -90, -20, -15, -10, -5, 0, 0]);
});

test.each([1000, 99_999_999_999_999])('a power of %d ends, and its numbers stay apart', async (power) => {
  const map = lastMap(await transcript(`1 0 0 ${power} 0`));
  expect([map[0][0], map[7][7]]).toEqual([-10 * power, -10 * power + 14 * 12]);
});

test.each([0, -4])('a power of %d digs nothing', async (power) => {
  const text = await transcript(`1 3 3 ${power} 0`);
  expect(text).toContain('(3,3) of 0 Meters');
  expect(lastMap(text).flat()).toEqual(Array(64).fill(0));
});

test('a bad answer is asked for again', async () => {
  const text = await transcript('two -1 1 2.5 2 x 3 1e3 123456789012345 4 0');
  expect(text.match(/Try Again/g)).toHaveLength(6);
  expect(lastMap(text)).toEqual(lastMap(await transcript('1 2 3 4 0')));
});

test('input that ends early says what is missing', async () => {
  await expect(transcript('2 1 1 5 3 3')).rejects.toThrow('The input ended before the power of strike 2 of 2');
});

test('given rates start over when they run out', () => {
  expect(Array.from({ length: 3 }, rateSource(1, [7, 9]))).toEqual([7, 9, 7]);
});
