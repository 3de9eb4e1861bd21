// A surface's materials, as shaders/ground.frag takes them. Only the list's outline is code, so a new colour compiles nothing.
import { type DataArrayTexture, type IUniform, Vector3 } from 'three';
import { linear } from '../look/colours.ts';
import { grainOf } from '../look/grains.ts';
import type { Coat } from '../look/palette-materials.ts';
import type { Surface } from '../look/surface.ts';
import type { CoverName } from '../terrain/covers.ts';
import { fill, maskStack } from './textures.ts';

export type CoatDefines = Record<string, string>;

export function coatDefines(coats: Coat[]): CoatDefines {
  let masks = 0;
  const calls = coats.map(({ grain, cover, mask }, k) => {
    const factors = [`coatOpacities[${k}]`];
    if (cover) factors.push(`${cover}Cover()`);
    if (mask) factors.push(`frayed(textureLod(coatMasks, vec3(uv, ${masks++}), mapLevel).r)`);
    return `lay${grain[0].toUpperCase()}${grain.slice(1)}(coatColours[${k}], coatVariations[${k}], ${factors.join(' * ')});`;
  });
  const showsBedsAnywhere = ({ grain, cover }: Coat): boolean =>
    ['beds', 'weathered'].includes(grainOf(grain).varies ?? '') && cover !== 'rock' && cover !== 'rubble';
  return {
    COATS: String(coats.length),
    LAY_COATS: calls.join(' '),
    BEDS_ANYWHERE: String(coats.some(showsBedsAnywhere)),
  };
}

/** `held` is the last result's texture, which is filled again or freed. */
export function coatUniforms({ coats, width, height }: Surface, held?: DataArrayTexture): Record<string, IUniform> {
  const mirrored = (wanted?: CoverName): IUniform => {
    const { colour } = coats.findLast(({ cover, mask }) => cover === wanted && !mask) ?? coats[0];
    return { value: new Vector3(...linear(colour)) };
  };
  const masks = coats.flatMap(({ mask }) => (mask ? [mask] : []));
  const fits = held?.image.width === width && held.image.height === height && held.image.depth === masks.length;
  if (!fits) held?.dispose();
  const stack = fits ? held : masks.length > 0 ? maskStack(width, height, masks.length) : undefined;
  if (stack) {
    const bytes = stack.image.data ?? new Uint8Array(width * height * masks.length);
    for (const [k, mask] of masks.entries()) bytes.set(mask, k * width * height);
    fill(stack, bytes);
  }
  return {
    coatColours: { value: coats.flatMap(({ colour }) => [...linear(colour)]) },
    coatVariations: { value: coats.map(({ variation }) => variation) },
    coatOpacities: { value: coats.map(({ opacity }) => opacity) },
    coatMasks: { value: stack },
    mirroredGround: mirrored(),
    mirroredForest: mirrored('forest'),
    mirroredRock: mirrored('rock'),
    mirroredSnow: mirrored('snow'),
  };
}
