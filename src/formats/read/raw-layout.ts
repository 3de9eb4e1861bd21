// A RAW file's length often suits several layouts. Ground is smooth, so its content tells most of them apart.

/** Fewer samples a side are too few to judge by. */
export const MIN_JUDGED_SIDE = 32;
const MAX_ASPECT = 16;
const PROBES = 20_000;

/** The mean step to every `stride`th sample, counted from `first`. */
export function roughness(samples: ArrayLike<number>, stride = 1, first = 0): number {
  let sum = 0;
  for (let i = first + stride; i < samples.length; i += stride) sum += Math.abs(samples[i] - samples[i - stride]) || 0;
  return (sum * stride) / samples.length;
}

/** Whether these are the low and high halves of wider samples, which differ more from each other than from their like. */
export function areHalves(samples: ArrayLike<number>): boolean {
  const [even, odd] = [0, 1].map((first) => roughness(samples, 2, first));
  const steadier = Math.min(even, odd);
  // Dither also alternates, but only by a few levels.
  return Math.max(even, odd) > 3 * steadier && roughness(samples) > Math.max(8, 3 * steadier);
}

/** Whether each sample is nearer to its neighbour than to the one after that, as whole samples are. */
export function areWhole(samples: ArrayLike<number>): boolean {
  return !comeInPairs(samples, 1) && roughness(samples) < Math.min(roughness(samples, 2, 0), roughness(samples, 2, 1));
}

/** Whether levels of 8 bits were widened to 16 by storing each twice. An enlarged image would repeat its rows too. */
export function areDoubled(bytes: ArrayLike<number>, width: number): boolean {
  return comeInPairs(bytes, 1) && !comeInPairs(bytes, 2) && !comeInPairs(bytes, width);
}

/** Whether every second run of `length` samples repeats the one before it. */
function comeInPairs(samples: ArrayLike<number>, length: number): boolean {
  for (let i = length; i < samples.length; i++) {
    if (Math.floor(i / length) % 2 === 1 && samples[i] !== samples[i - length]) return false;
  }
  return true;
}

/** Another width at which the rows line up clearly better than at `width`. */
export function betterWidth(samples: ArrayLike<number>, width: number): number | undefined {
  const reach = Math.sqrt(MAX_ASPECT);
  const alongRows = bend(samples, 1);
  // Noise and fine patterns have no rows to line up.
  if (alongRows >= bend(samples, 2)) return undefined;
  let best: number | undefined;
  let least = bend(samples, width) / 1.8;
  for (let other = Math.ceil(width / reach); other <= width * reach; other++) {
    if (samples.length % other !== 0) continue;
    const downColumns = bend(samples, other);
    // Stripes and other patterns line up at any width. Ground bends about as much one way as the other.
    const likeGround = downColumns < 4 * alongRows && alongRows < 4 * downColumns;
    if (likeGround && downColumns < least) [best, least] = [other, downColumns];
  }
  return best;
}

/** The mean second difference between samples that lie `lag` apart. Its root, so that cliffs and voids count little. */
function bend(samples: ArrayLike<number>, lag: number): number {
  const span = samples.length - 2 * lag;
  const count = Math.min(span, PROBES);
  let sum = 0;
  for (let probe = 0; probe < count; probe++) {
    const i = lag + Math.floor((probe * span) / count);
    sum += Math.sqrt(Math.abs(samples[i - lag] - 2 * samples[i] + samples[i + lag])) || 0;
  }
  return (sum / count) * (sum / count);
}
