// The materials' weights, in the forms that engines take.
import type { Raster } from '../../formats/write/raster.ts';
import type { Entry, Job } from './engine.ts';
import { type Size, stretchMap } from './pixels.ts';

/** One grey image for each material. In a zip that has the four fixed weights, `weight_` is theirs. */
export function weightMaps(job: Job): Entry[] {
  return job.materials.map(({ fileName }, index) => ({
    name: `${job.hasFixedWeights ? 'material' : 'weight'}_${fileName}.png`,
    about: `The weight of material ${index + 1}.`,
    make: () => grey(job, job.weights()[index].slice()),
  }));
}

/** Four materials to an image, in their order. `size` is the heightmap's unless it is given. */
export function splatMaps(job: Job, size?: Size): Entry[] {
  return Array.from({ length: Math.ceil(job.materials.length / 4) }, (_, index) => {
    const four = <Item>(items: Item[]): Item[] => items.slice(4 * index, 4 * index + 4);
    const held = four(job.materials).map(({ fileName }, k) => `${['red', 'green', 'blue', 'alpha'][k]} ${fileName}`);
    return {
      name: `splat_${index + 1}.png`,
      about: `Weights: ${held.join(', ')}.`,
      make() {
        const samples = new Uint8Array(4 * job.width * job.height);
        for (const [channel, weights] of four(job.weights()).entries()) {
          for (let i = 0; i < weights.length; i++) samples[4 * i + channel] = weights[i];
        }
        const map = { width: job.width, height: job.height, channels: 4, samples };
        return size ? stretchMap(map, size) : map;
      },
    };
  });
}

/** For an engine that lays each material over those before it: how much of them it hides. The first needs no map. */
export function blendMaps(job: Job): Entry[] {
  return job.materials.slice(1).map(({ fileName }, below) => ({
    name: `blend_${fileName}.png`,
    about: `How much material ${below + 2} hides of those before it.`,
    make() {
      const [weights, sums] = [job.weights()[below + 1], job.weights()[0].slice()];
      for (const each of job.weights().slice(1, below + 2)) for (let i = 0; i < sums.length; i++) sums[i] += each[i];
      for (let i = 0; i < sums.length; i++) if (sums[i] > 0) sums[i] = 0.5 + (255 * weights[i]) / sums[i];
      return grey(job, sums);
    },
  }));
}

/**
 * Terrain3D's control map: the heaviest material as the base, the next as the overlay, and the overlay's share of the
 * two. Its 32 bits pass as a float's, and with at most 16 materials never as a NaN's.
 */
export function controlMap(job: Job): Raster {
  const weights = job.weights();
  const bits = new Uint32Array(job.width * job.height);
  for (let i = 0; i < bits.length; i++) {
    let [base, overlay, most, next] = [0, 0, 0, 0];
    for (let id = 0; id < weights.length; id++) {
      const weight = weights[id][i];
      if (weight > most) {
        overlay = most > 0 ? base : id;
        next = most;
        base = id;
        most = weight;
      } else if (weight > next) {
        overlay = id;
        next = weight;
      }
    }
    bits[i] = (base << 27) | (overlay << 22) | (Math.round((255 * next) / (most + next)) << 14);
  }
  return grey(job, new Float32Array(bits.buffer));
}

function grey({ width, height }: Size, samples: Raster['samples']): Raster {
  return { width, height, channels: 1, samples };
}
