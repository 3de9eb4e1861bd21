import type { Look } from './look.ts';

/** Colours are sRGB, as 0xRRGGBB. */
export interface Palette {
  /** Open ground, at the bottom and at the top of the land. */
  lowland: number;
  upland: number;
  forest: number;
  rock: number;
  /** The darker beds of rock, in cliffs and in the sides of the block. */
  strata: number;
  sand: number;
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
    lowland: 0x6c8746,
    upland: 0x979066,
    forest: 0x395a38,
    rock: 0x96918a,
    strata: 0x574e46,
    sand: 0xd6c398,
    snow: 0xf0f3f8,
    shallows: 0x35b0ac,
    deeps: 0x0c3f66,
    sun: 0xffe9c8,
    zenith: 0x7fa6de,
    horizon: 0xc6d6e6,
    backdrop: 0x34445a,
  },
  alpine: {
    lowland: 0x5f8648,
    upland: 0x868a66,
    forest: 0x24432f,
    rock: 0x8b8b8e,
    strata: 0x504f56,
    sand: 0xaaa79a,
    snow: 0xf2f6fc,
    shallows: 0x48b8be,
    deeps: 0x0e4460,
    sun: 0xfff1dc,
    zenith: 0x76a0e2,
    horizon: 0xc8daee,
    backdrop: 0x32455e,
  },
  desert: {
    lowland: 0xc8a87c,
    upland: 0xb88c62,
    forest: 0x8c8450,
    rock: 0xb08466,
    strata: 0x74503e,
    sand: 0xe4cb9c,
    snow: 0xe6d2b0,
    shallows: 0x4cb8a2,
    deeps: 0x125468,
    sun: 0xffe8c4,
    zenith: 0x86a4d2,
    horizon: 0xe8d6c0,
    backdrop: 0x484450,
  },
  volcanic: {
    lowland: 0x5c7238,
    upland: 0x60463c,
    forest: 0x27492a,
    rock: 0x554e4e,
    strata: 0x40282a,
    sand: 0x4c4848,
    snow: 0xb4aeaa,
    shallows: 0x24989c,
    deeps: 0x0a3050,
    sun: 0xffdcb4,
    zenith: 0x8a9ec8,
    horizon: 0xd6c4bc,
    backdrop: 0x3e3c4c,
  },
  lunar: {
    lowland: 0x727276,
    upland: 0x9e9c9a,
    forest: 0x606066,
    rock: 0xaaa8a4,
    strata: 0x58585c,
    sand: 0x88868a,
    snow: 0xc6c4c2,
    shallows: 0x5a8ea4,
    deeps: 0x162a44,
    sun: 0xfffcf6,
    zenith: 0x3c4458,
    horizon: 0x4a5060,
    backdrop: 0x161a24,
  },
};
