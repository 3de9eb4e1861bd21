// How much each material hides of those under it, as the view has it without its noise, and the weights that follow.
import { allocate, kernels, withScratch } from '../kernels/module.ts';
import type { CoverName } from '../terrain/covers.ts';
import type { Grid } from '../terrain/heightfield.ts';
import type { Rows } from '../terrain/rows.ts';
import { forEachBand, widened } from './bands.ts';
import { COVERS, type Cover } from './covers.ts';
import { grainOf, SPLAT_CHANNELS } from './grains.ts';
import type { CoverMaps } from './ground-maps.ts';
import type { Coat } from './palette-materials.ts';

/** The covers that can go from none to all within a sample. Paving is drawn with a soft edge, and a blur would thin a road. */
const SHARP: CoverName[] = ['forest', 'scree', 'sand', 'rock', 'snow'];

/** A band's samples, end to end in the kernels' memory. What it gives are addresses. */
export class Run {
  readonly first: number;
  readonly count: number;
  private readonly placed = new Map<object, number>();
  private readonly shares: number;
  private readonly grid: Grid;
  private readonly maps: CoverMaps;
  private readonly band: Rows;
  /** With a row more on each side. */
  private wider?: Run;

  constructor(grid: Grid, maps: CoverMaps, band: Rows) {
    this.grid = grid;
    this.maps = maps;
    this.band = band;
    this.first = band.top * grid.width;
    this.count = (band.end - band.top) * grid.width;
    this.shares = this.floats();
  }

  /** Room for a float a sample. */
  floats(value?: number): number {
    const at = allocate(4 * this.count + 64);
    // A last vector reads past the end, and may take what it finds there for a place in a table.
    new Uint8Array(kernels().memory.buffer, at + 4 * this.count, 64).fill(0);
    if (value !== undefined) this.floatsAt(at).fill(value);
    return at;
  }

  floatsAt(at: number): Float32Array {
    return new Float32Array(kernels().memory.buffer, at, this.count);
  }

  bytesAt(at: number, perSample: number): Uint8Array {
    return new Uint8Array(kernels().memory.buffer, at, perSample * this.count);
  }

  /** This run's part of a map of the whole terrain. */
  of(map: Uint8Array | Float32Array): number {
    const known = this.placed.get(map);
    if (known) return known;
    const perSample = (4 * map.byteLength) / this.maps.coverMap.length;
    const at = this.floats();
    const part = new Uint8Array(map.buffer, map.byteOffset + perSample * this.first, perSample * this.count);
    this.bytesAt(at, perSample).set(part);
    this.placed.set(map, at);
    return at;
  }

  /** With edges that show no steps when they are enlarged. Good until the next call. */
  sharesOf({ cover, mask, opacity }: Pick<Coat, 'cover' | 'mask' | 'opacity'>): number {
    const { shares, grid, maps, band } = this;
    if (cover && SHARP.includes(cover) && maps[COVERS[cover].map]) {
      this.wider ??= new Run(grid, maps, widened(grid, band, 1));
      const sharp = this.wider.exactShares(cover, opacity) + 4 * (this.first - this.wider.first);
      kernels().softenShares(shares, sharp, grid.width, band.end - band.top, band.top, grid.height);
      // Sand only spreads, or grass would show under water.
      if (cover === 'sand') kernels().raiseShares(shares, sharp, this.count);
    } else this.exactShares(cover, opacity);
    if (mask) kernels().maskShares(shares, this.count, this.of(mask));
    return shares;
  }

  /** At each sample alone. */
  exactShares(cover: CoverName | undefined, opacity: number): number {
    const { shares, count, maps } = this;
    if (cover === 'rubble') {
      const { edge, inHollows, onset } = COVERS.rubble;
      kernels().shareRubble(
        shares,
        count,
        this.of(maps.coverMap),
        this.of(maps.soilMap),
        ...edge,
        inHollows,
        onset,
        opacity,
      );
    } else if (cover) {
      const { map, channel, edge, spread = 0 }: Cover = COVERS[cover];
      const weights = maps[map];
      const byte = weights?.length === maps.coverMap.length ? channel : -1;
      if (weights)
        kernels().shareByEdge(shares, count, this.of(weights), byte, edge[0] - spread, edge[1] + spread, opacity);
      else this.floatsAt(shares).fill(0);
    } else this.floatsAt(shares).fill(opacity);
    return shares;
  }
}

export function forEachRun(grid: Grid, maps: CoverMaps, work: (run: Run) => void): void {
  withScratch(() => forEachBand(grid, (band) => work(new Run(grid, maps, band))));
}

/** From 0 to 1 for each sample. */
export function coverWeights(cover: CoverName, grid: Grid, maps: CoverMaps, soft = false): Float32Array {
  const weights = new Float32Array(grid.width * grid.height);
  forEachRun(grid, maps, (run) => {
    const shares = soft ? run.sharesOf({ cover, opacity: 1 }) : run.exactShares(cover, 1);
    weights.set(run.floatsAt(shares), run.first);
  });
  return weights;
}

/** For each coat, its weights. Those of a sample sum to 1. */
export function weightsOf(coats: Coat[], grid: Grid, maps: CoverMaps): Float32Array[] {
  const weights = coats.map(() => new Float32Array(grid.width * grid.height));
  forEachRun(grid, maps, (run) => {
    const left = run.floats(1);
    for (let k = coats.length - 1; k >= 0; k--) {
      const shares = run.sharesOf(coats[k]);
      kernels().takeWeights(shares, left, run.count);
      weights[k].set(run.floatsAt(shares), run.first);
    }
  });
  return weights;
}

/** The first of `weightsOf` alone. */
export function lowestWeights(coats: Coat[], grid: Grid, maps: CoverMaps): Float32Array {
  const weights = new Float32Array(grid.width * grid.height);
  forEachRun(grid, maps, (run) => {
    const left = run.floats(1);
    for (let k = coats.length - 1; k >= 0; k--) {
      const shares = run.sharesOf(coats[k]);
      kernels().takeWeights(shares, left, run.count);
      if (k === 0) weights.set(run.floatsAt(shares), run.first);
    }
  });
  return weights;
}

/** As `weightsOf`, with a sum of 255. */
export function weightBytes(coats: Coat[], grid: Grid, maps: CoverMaps): Uint8Array[] {
  const weights = coats.map(() => new Uint8Array(grid.width * grid.height));
  forEachRun(grid, maps, (run) => {
    const [left, bytes] = [run.floats(1), run.floats()];
    for (let k = coats.length - 1; k >= 0; k--) {
      kernels().takeBytes(bytes, run.sharesOf(coats[k]), left, run.count);
      weights[k].set(run.bytesAt(bytes, 1), run.first);
    }
  });
  return weights;
}

/** Four weights a sample, in the order of `SPLAT_CHANNELS`, which sum to 255. */
export function splatOf(coats: Coat[], grid: Grid, maps: CoverMaps): Uint8Array {
  const splat = new Uint8Array(maps.coverMap.length);
  forEachRun(grid, maps, (run) => {
    const [left, texels] = [run.floats(1), run.floats(0)];
    for (let k = coats.length - 1; k >= 0; k--) {
      const name = grainOf(coats[k].grain).splat ?? (k === 0 ? 'sand' : undefined);
      if (name)
        kernels().takeIntoChannel(texels, SPLAT_CHANNELS.indexOf(name), run.sharesOf(coats[k]), left, run.count);
    }
    splat.set(run.bytesAt(texels, 4), 4 * run.first);
  });
  return splat;
}
