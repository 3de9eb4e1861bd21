import type { Look } from './look.ts';

/** Colours are sRGB, as 0xRRGGBB. */
export interface Palette {
  /** Open ground: of middling wetness, parched, and wet. */
  lowland: number;
  upland: number;
  lush: number;
  /** Where erosion left sediment. */
  silt: number;
  forest: number;
  rock: number;
  /** The darker beds of rock, in cliffs and in the sides of the block. */
  strata: number;
  sand: number;
  /** Roads and pads, which must show on rock and on grass. */
  paving: number;
  snow: number;
  shallows: number;
  deeps: number;
  sun: number;
  /** The sky that lights the land and is mirrored in water. */
  zenith: number;
  horizon: number;
  /** What stands behind the block. */
  backdrop: number;
}

export const palettes: Record<Look['palette'], Palette> = {
  temperate: {
    lowland: 0x667343,
    upland: 0x787450,
    lush: 0x506838,
    silt: 0x727a4a,
    forest: 0x36472c,
    rock: 0x7b7a72,
    strata: 0x45443e,
    sand: 0xcdbf9c,
    paving: 0x65513f,
    snow: 0xf0f3f8,
    shallows: 0x3a9e98,
    deeps: 0x10344a,
    sun: 0xfff0da,
    zenith: 0x5b8fd8,
    horizon: 0xc2d4e6,
    backdrop: 0x34445a,
  },
  alpine: {
    lowland: 0x5e6e3f,
    upland: 0x757054,
    lush: 0x486632,
    silt: 0x737858,
    forest: 0x2e412c,
    rock: 0x797a78,
    strata: 0x3e4042,
    sand: 0xa5a297,
    paving: 0x5f4d3e,
    snow: 0xf2f6fc,
    shallows: 0x3fa5aa,
    deeps: 0x103846,
    sun: 0xfff4e4,
    zenith: 0x4f86d8,
    horizon: 0xc0d5ec,
    backdrop: 0x32455e,
  },
  desert: {
    lowland: 0xa88c6c,
    upland: 0xa27e5e,
    lush: 0x968664,
    silt: 0xb89e7e,
    forest: 0x5c6038,
    rock: 0xa27456,
    strata: 0x6e4636,
    sand: 0xcab496,
    paving: 0x5f5650,
    snow: 0xe8e2da,
    shallows: 0x4aa692,
    deeps: 0x124a58,
    sun: 0xfff0da,
    zenith: 0x5f8ed0,
    horizon: 0xd0d6dc,
    backdrop: 0x484450,
  },
  volcanic: {
    lowland: 0x5a6a34,
    upland: 0x54483a,
    lush: 0x425c2c,
    silt: 0x4a4644,
    forest: 0x2e4626,
    rock: 0x585654,
    strata: 0x322e2e,
    sand: 0x444546,
    paving: 0x98795a,
    snow: 0xdcdcde,
    shallows: 0x23929a,
    deeps: 0x092c4c,
    sun: 0xfff0dc,
    zenith: 0x5f8ccc,
    horizon: 0xcbd0d8,
    backdrop: 0x383e50,
  },
  lunar: {
    lowland: 0x6c6b6b,
    upland: 0x8a8886,
    lush: 0x606062,
    silt: 0x59595c,
    forest: 0x606066,
    rock: 0xa9a7a3,
    strata: 0x6c6b6a,
    sand: 0x7a797a,
    paving: 0xc2b496,
    snow: 0xc6c4c2,
    shallows: 0x4a7488,
    deeps: 0x12243a,
    sun: 0xfffdfa,
    zenith: 0x000000,
    horizon: 0x000000,
    backdrop: 0x101218,
  },
};

/** What a palette means besides its colours. */
export interface Habitat {
  /** 1 under a sky, 0 in a vacuum: no haze, no snow and hard shadows. */
  air: number;
  /** Added to the weights of forest and of rock. */
  rain: number;
  bareness: number;
  /** 0…1: how boldly cliffs are banded. */
  banding: number;
  /** 0…1: how thickly trees stand in a wood, how tall they grow, and the share of conifers at the foot of the land. */
  trees: number;
  stature: number;
  conifers: number;
  /** 0…1: how thickly boulders lie on open ground. */
  boulders: number;
}

export const habitats: Record<Look['palette'], Habitat> = {
  temperate: { air: 1, rain: 0, bareness: 0, banding: 0.3, trees: 1, stature: 1, conifers: 0.05, boulders: 0.03 },
  alpine: { air: 1, rain: 0, bareness: 0.08, banding: 0.25, trees: 1, stature: 1, conifers: 0.9, boulders: 0.06 },
  desert: { air: 1, rain: -0.2, bareness: 0.4, banding: 1, trees: 0.5, stature: 0.4, conifers: -1, boulders: 0.1 },
  volcanic: { air: 1, rain: 0.05, bareness: 0.05, banding: 0.4, trees: 1, stature: 0.9, conifers: -1, boulders: 0.08 },
  lunar: { air: 0, rain: 0, bareness: 0, banding: 0, trees: 0, stature: 0, conifers: 0, boulders: 0.2 },
};
