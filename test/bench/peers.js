// What our kernels are measured against. Each peer fills a new 513 × 513 field.
import { createRequire } from 'node:module';
import { createNoise2D } from 'simplex-noise';
import * as THREE from 'three';

export const SIZE = 513;

/** The milliseconds that one run of a peer or a case takes. */
export function time(work) {
  const start = performance.now();
  work.run();
  return performance.now() - start;
}

// three.terrain.js is a script that adds itself to a global THREE.
globalThis.THREE = { ...THREE };
createRequire(import.meta.url)('three.terrain.js');

/** One of three.terrain.js's generators, by name. */
export function threeTerrain(method) {
  const { Terrain } = globalThis.THREE;
  const options = {
    xSegments: SIZE - 1,
    ySegments: SIZE - 1,
    xSize: 1024,
    ySize: 1024,
    frequency: 2.5,
    minHeight: -100,
    maxHeight: 100,
    easing: Terrain.Linear,
  };
  return { name: `three.terrain.js ${method}`, run: () => Terrain[method](new Float32Array(SIZE * SIZE), options) };
}

const noise = createNoise2D();

export const simplexOctaves = {
  name: 'simplex-noise, 8 octaves',
  run() {
    const heights = new Float32Array(SIZE * SIZE);
    for (let y = 0; y < SIZE; y++) {
      for (let x = 0; x < SIZE; x++) {
        let sum = 0;
        for (let octave = 0, frequency = 2 / SIZE, amplitude = 1; octave < 8; octave++) {
          sum += amplitude * noise(x * frequency, y * frequency);
          frequency *= 2;
          amplitude /= 2;
        }
        heights[y * SIZE + x] = sum;
      }
    }
    return heights;
  },
};
