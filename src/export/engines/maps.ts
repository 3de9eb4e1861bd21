// The maps that several engines share.
import type { Entry, Job } from './engine.ts';
import { type Size, stretchMap, withChannels } from './pixels.ts';

/** What the red, green, blue and alpha of the splat map weigh. */
export const SPLAT_LAYERS = ['grass', 'rock', 'sand', 'snow'];

export function colourMap(job: Job, name = 'colour.png'): Entry {
  return {
    name,
    about: 'The colours of ground and water, unlit, in sRGB.',
    make: () => job.map('colour'),
  };
}

export function normalMap(job: Job, normals: 'opengl' | 'directx'): Entry {
  const green = normals === 'opengl' ? 'north (OpenGL)' : 'south (DirectX)';
  return {
    name: 'normal.png',
    about: `The slopes against flat ground, for a coarser mesh. Red is east, green ${green}.`,
    make: () => job.map('normal', normals),
  };
}

/** `layers` gives the order of the channels, and `size` is the heightmap's unless it is given. */
export function splatMap(job: Job, { layers = SPLAT_LAYERS, size }: { layers?: string[]; size?: Size } = {}): Entry {
  const order = layers.map((layer) => SPLAT_LAYERS.indexOf(layer));
  return {
    name: 'splat.png',
    about: `Four fixed weights in red, green, blue and alpha: ${layers.join(', ')}.`,
    make() {
      const map = withChannels(job.map('splat'), order);
      return size ? stretchMap(map, size) : map;
    },
  };
}

export function waterMap(job: Job): Entry {
  return { name: 'water.png', about: 'White under sea, lakes and rivers.', make: () => job.map('water') };
}
