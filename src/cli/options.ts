// Parsers for the values of options. What they refuse is bad usage, and is refused before any work starts.
import { extname } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { type ExportFormat, exportFormats, isUsableRange } from '../formats/export.ts';
import type { Bits } from '../formats/grey-image.ts';
import type { Size } from '../recipe/schema.ts';
import { MAX_SIZE, type Range } from '../terrain/heightfield.ts';

export interface Output {
  path: string;
  format: ExportFormat;
}

export const extensionsInWords = exportFormats.map((format) => `.${format}`).join(' or ');

export function parseOutput(path: string): Output {
  const format = exportFormats.find((known) => `.${known}` === extname(path).toLowerCase());
  if (!format || /[\\/]$/.test(path)) throw new InvalidArgumentError(`The name must end in ${extensionsInWords}.`);
  return { path, format };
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

export function parseBits(text: string): Bits {
  const bits = numberIn(text);
  if (bits !== 8 && bits !== 16) throw new InvalidArgumentError('It must be 8 or 16.');
  return bits;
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
