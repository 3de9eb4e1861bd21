// Rivers cannot be faded into their images. So rain falls on just one image of each place, chosen by where it drains to:
// every river is then cut once, whole, from its springs to its mouth, wherever on the canvas that takes it.
import type { Land } from '../../terrain/land.ts';
import { isOnEdge } from '../../water/bodies.ts';
import { canvasOf, type Frame, highestImages } from './frame.ts';
import { depthsInHome } from './seam.ts';

/** Decides between images that share a mouth, as on a mirror's axis. */
const OWN_PLACE = 1e-6;

export function rainOn(frame: Frame): Land['rain'] {
  return (receivers) => {
    const depths = depthsInHome(frame);
    const mouths = mouthsOf(receivers);
    const canvas = canvasOf(frame);
    const ranks = new Float64Array(depths.length);
    for (let i = 0; i < ranks.length; i++) {
      const isLost = frame.rules.wrap && isOnEdge(canvas, mouths[i]);
      ranks[i] = isLost ? -Infinity : depths[mouths[i]] + OWN_PLACE * depths[i];
    }
    const rain = new Int32Array(receivers.length);
    for (const i of highestImages(frame, ranks)) if (ranks[i] > -Infinity) rain[i] = 1;
    return rain;
  };
}

function mouthsOf(receivers: Int32Array): Int32Array {
  const mouths = receivers.map((next, i) => (next < 0 ? i : -1));
  for (let start = 0; start < mouths.length; start++) {
    let known = start;
    while (mouths[known] < 0) known = receivers[known];
    for (let i = start; i !== known; i = receivers[i]) mouths[i] = mouths[known];
  }
  return mouths;
}
