const TWO_TO_32 = 4294967296;

/** Stirs two integers into 32 well-mixed bits. */
export function hash(a: number, b: number): number {
  let bits = (Math.imul(a, 0x2c1b3c6d) + Math.imul(b + 1, 0x9e3779b9)) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** A number in [0, 1) that depends only on the two integers. */
export function hashUnit(a: number, b: number): number {
  return (hash(a, b) >>> 0) / TWO_TO_32;
}

/** The seed of an independent stream, named by any mix of words and numbers. */
export function streamSeed(...parts: (string | number)[]): number {
  const name = parts.join('/');
  let seed = 0;
  for (let i = 0; i < name.length; i++) seed = hash(seed, name.charCodeAt(i));
  return seed;
}

/** A stream of random numbers: the n-th is the hash of the seed and n. */
export class Random {
  private readonly seed: number;
  private drawn = 0;

  constructor(seed: number) {
    this.seed = seed;
  }

  /** In [0, 1). */
  next(): number {
    return hashUnit(this.seed, this.drawn++);
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  /** A whole number from `low` to `high`, both included. */
  integer(low: number, high: number): number {
    return low + Math.floor(this.next() * (high - low + 1));
  }
}
