// Parsers for the values of options. What they refuse is bad usage, and is refused before any work starts.
import { extname } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { isUsableRange } from '../formats/export-options.ts';
import { PROJECT_FORMATS, type ProjectFormat } from '../formats/export-params.ts';
import type { Size } from '../recipe/schema.ts';
import { MAX_SIZE, type Range } from '../terrain/heightfield.ts';

const MAX_SEEDS = 100_000;

export interface Output {
  path: string;
  format: ProjectFormat;
}

export const extensionsInWords = PROJECT_FORMATS.map((format) => `.${format}`).join(', ');

export function parseOutput(path: string): Output {
  const format = formatOfName(path);
  if (!format || /[\\/]$/.test(path)) throw new InvalidArgumentError(`The name must end in ${extensionsInWords}.`);
  return { path, format };
}

export function formatOfName(path: string): ProjectFormat | undefined {
  return PROJECT_FORMATS.find((known) => `.${known}` === extname(path).toLowerCase());
}

/** One of a list of names, in any case and with "colour" spelled either way. */
export function nameAmong<Name extends string>(names: readonly Name[], text: string): Name | undefined {
  return names.find((known) => known === text.toLowerCase().replace('color', 'colour'));
}

export function parseName<Name extends string>(names: readonly Name[]): (text: string) => Name {
  return (text) => {
    const name = nameAmong(names, text);
    if (!name) throw new InvalidArgumentError(`It must be one of ${names.join(', ')}.`);
    return name;
  };
}

export function parseNumber(text: string): number {
  const value = numberIn(text);
  if (!Number.isFinite(value)) throw new InvalidArgumentError('It must be a number, without a unit.');
  return value;
}

/** Whole numbers and ranges of them, as in 1..100 or 3,7,20..29. */
export function parseSeeds(text: string): number[] {
  const runs = text.split(',').map((run) => {
    const [first, last = first, ...rest] = run.split('..').map(numberIn);
    if (rest.length > 0 || ![first, last].every(Number.isSafeInteger) || first > last) {
      throw new InvalidArgumentError('It must be whole numbers or rising ranges, as in 1..100 or 3,7,20..29.');
    }
    return { first, length: last - first + 1 };
  });
  if (runs.reduce((sum, { length }) => sum + length, 0) > MAX_SEEDS) {
    throw new InvalidArgumentError(`A batch may have ${MAX_SEEDS} seeds at most.`);
  }
  return [...new Set(runs.flatMap(({ first, length }) => Array.from({ length }, (_, i) => first + i)))];
}

export function parseSize(text: string): Size {
  const sides = text.split(/[x×]/i).map(numberIn);
  if (sides.length > 2 || !sides.every((side) => isWhole(side, 2, MAX_SIZE))) {
    throw new InvalidArgumentError(`It must be a whole number from 2 to ${MAX_SIZE}, or two as in 1025x513.`);
  }
  return sides.length === 1 ? sides[0] : [sides[0], sides[1]];
}

export function parseSeed(text: string): number {
  const seed = numberIn(text);
  if (!Number.isSafeInteger(seed)) throw new InvalidArgumentError('It must be a whole number between ±2^53.');
  return seed;
}

export function parseRange(text: string): Range {
  const [min, max, ...rest] = text.split(':').map(numberIn);
  if (rest.length > 0 || !isUsableRange({ min, max })) {
    throw new InvalidArgumentError('It must be MIN:MAX in metres with MIN below MAX, as in -100:500.');
  }
  return { min, max };
}

export function parsePort(text: string): number {
  const port = numberIn(text);
  if (!isWhole(port, 0, 65535)) throw new InvalidArgumentError('It must be a whole number from 0 to 65535.');
  return port;
}

/** `Number` alone reads blank text as 0. */
function numberIn(text: string): number {
  return text.trim() === '' ? Number.NaN : Number(text);
}

function isWhole(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}
