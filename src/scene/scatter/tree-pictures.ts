// Trees are drawn as pictures on cards. Each kind is grown once, as a cloud of leaves, and pictured from four heights.
import { type DataTexture, MathUtils, Vector3 } from 'three';
import { Random } from '../../terrain/random.ts';
import { byteTexture, fill } from '../textures.ts';

const SIDE = 256;
const ANGLES = 4;
/** A picture's side, in heights of its tree. shaders/tree.vert has the same. */
const FRAME = 1.1;

/** A dab of foliage or bark on a tree 1 high. `shade` is 0 for bark, and rises toward the outside of the crown. */
interface Dab {
  at: Vector3;
  facing: Vector3;
  radius: number;
  shade: number;
}

/**
 * Broadleaf, conifer and bush side by side, seen level in the first row and from overhead in the last. A texel holds
 * the normal's parts to the right and up, the shade and the cover, the first three multiplied by the cover.
 */
export function treePictures(): DataTexture {
  const kinds = [broadleaf(new Random(3)), conifer(new Random(5)), bush(new Random(7))];
  const width = kinds.length * SIDE;
  const bytes = new Uint8Array(4 * width * ANGLES * SIDE);
  for (const [column, dabs] of kinds.entries()) {
    for (let row = 0; row < ANGLES; row++) {
      paint(dabs, (row / (ANGLES - 1)) * (Math.PI / 2), bytes.subarray(4 * SIDE * (row * width + column)), width);
    }
  }
  const texture = byteTexture(width, ANGLES * SIDE);
  fill(texture, bytes);
  return texture;
}

function paint(dabs: Dab[], angle: number, bytes: Uint8Array, width: number): void {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const nearest = new Float32Array(SIDE * SIDE).fill(-Infinity);
  const scale = SIDE / FRAME;
  for (const { at, facing, radius, shade } of dabs) {
    const x = SIDE / 2 + at.x * scale;
    const y = SIDE / 2 + ((at.y - 0.5) * cos - at.z * sin) * scale;
    const depth = at.y * sin + at.z * cos;
    const reach = radius * scale;
    for (let row = Math.ceil(y - reach); row <= y + reach; row++) {
      const half = Math.sqrt(reach * reach - (row - y) * (row - y));
      for (let column = Math.ceil(x - half); column <= x + half; column++) {
        if (!(depth > nearest[row * SIDE + column])) continue;
        nearest[row * SIDE + column] = depth;
        const texel = 4 * (row * width + column);
        bytes[texel] = 128 + 127 * facing.x;
        bytes[texel + 1] = 128 + 127 * (facing.y * cos - facing.z * sin);
        bytes[texel + 2] = 255 * shade;
        bytes[texel + 3] = 255;
      }
    }
  }
}

function anyWay(random: Random): Vector3 {
  return new Vector3().setFromSphericalCoords(1, Math.acos(random.between(-1, 1)), random.between(0, 2 * Math.PI));
}

function limb(from: Vector3, to: Vector3, radius: number): Dab[] {
  return Array.from({ length: 60 }, (_, step) => ({
    at: from.clone().lerp(to, step / 60),
    facing: new Vector3(0, 0, 1),
    radius: radius * (1 - step / 90),
    shade: 0,
  }));
}

function broadleaf(random: Random): Dab[] {
  const heart = new Vector3(0, 0.56, 0);
  const dabs = limb(new Vector3(), heart, 0.022);
  for (let bough = 0; bough < 46; bough++) {
    const outward = anyWay(random);
    const middle = new Vector3(0.3, 0.33, 0.3).multiply(outward).multiplyScalar(random.between(0.6, 1)).add(heart);
    if (bough < 8) dabs.push(...limb(new Vector3(0, 0.22, 0), middle, 0.011));
    dabs.push(...leaves(random, { heart, middle, outward }, 1));
  }
  return dabs;
}

function bush(random: Random): Dab[] {
  const heart = new Vector3(0, 0.4, 0);
  return Array.from({ length: 22 }, () => {
    const outward = anyWay(random);
    const middle = new Vector3(0.3, 0.38, 0.3).multiply(outward).multiplyScalar(random.between(0.7, 1)).add(heart);
    // It spreads out at the ground.
    middle.setY(Math.max(1.2 * middle.y - 0.15, 0.13));
    return leaves(random, { heart, middle, outward }, 1.7);
  }).flat();
}

/** A clump round `middle`, which lies `outward` from the crown's `heart`. */
function leaves(
  random: Random,
  { heart, middle, outward }: Record<'heart' | 'middle' | 'outward', Vector3>,
  coarseness: number,
): Dab[] {
  const size = coarseness * random.between(0.06, 0.115);
  return Array.from({ length: 130 }, () => {
    const way = anyWay(random);
    const at = way.clone().multiplyScalar(size * random.between(0.6, 1.1));
    at.setY(0.7 * at.y).add(middle);
    const exposed = 1.5 * at.distanceTo(heart) + 0.5 * (at.y - 0.5) + 0.15 * way.y + random.between(0, 0.3);
    const facing = way.multiplyScalar(0.7).add(outward).addScaledVector(anyWay(random), 0.5).normalize();
    return { at, facing, radius: coarseness * random.between(0.005, 0.01), shade: MathUtils.clamp(exposed, 0.25, 1) };
  });
}

function conifer(random: Random): Dab[] {
  const dabs = limb(new Vector3(), new Vector3(0, 1, 0), 0.014);
  for (let branch = 0; branch < 170; branch++) {
    const height = 0.17 + (0.83 * branch) / 170;
    const outward = new Vector3().setFromCylindricalCoords(1, 2.4 * branch + random.next(), 0);
    const reach = (0.012 + 0.27 * (1 - height)) * random.between(0.65, 1.1);
    for (let tuft = 0; tuft < 4 + 260 * reach; tuft++) {
      const along = Math.sqrt(random.next());
      const at = outward.clone().multiplyScalar(along * reach);
      at.setY(height - reach * along * (0.65 - 0.3 * along)).addScaledVector(
        anyWay(random),
        0.2 * reach * (1.1 - along),
      );
      const facing = outward.clone().setY(0.6).addScaledVector(anyWay(random), 0.45).normalize();
      const exposed = 0.6 * along * along + 0.3 * height + random.between(0, 0.2);
      dabs.push({ at, facing, radius: random.between(0.004, 0.007), shade: MathUtils.clamp(exposed, 0.25, 1) });
    }
  }
  return dabs;
}
