// Rivers cannot be faded into their images. So rain falls on just one image of each catchment, the one that the canvas
// holds most of: every river is then cut once, whole, from its springs to its mouth, wherever that takes it.
import type { Land } from '../../terrain/land.ts';
import { isOnEdge } from '../../water/bodies.ts';
import { canvasOf, type Frame, fold } from './frame.ts';
import { depthsInHome } from './home.ts';

/** A catchment is an image of others when they have rain on more than this share of it. */
const OVERLAP = 0.3;

export function rainOn(frame: Frame): Land['rain'] {
  return (receivers) => {
    const depths = depthsInHome(frame);
    const placeOf = new Int32Array(receivers.length);
    fold(frame, (images, count) => {
      for (let k = 0; k < count; k++) placeOf[images[k]] = images[0];
      return 0;
    });
    const { mouths, sizes, following } = catchmentsOf(receivers);
    const canvas = canvasOf(frame);
    const outlets = mouths.filter((mouth) => !(frame.rules.wrap && isOnEdge(canvas, mouth)));
    const rain = new Int32Array(receivers.length);
    const [claimants, wetImages] = [new Int32Array(rain.length).fill(-1), new Int32Array(rain.length)];
    for (const mouth of outlets.sort((a, b) => sizes[b] - sizes[a] || depths[b] - depths[a])) {
      let claimed = 0;
      for (let i = mouth; i >= 0; i = following[i]) if (claimants[placeOf[i]] >= 0) claimed++;
      if (claimed > OVERLAP * sizes[mouth]) continue;
      for (let i = mouth; i >= 0; i = following[i]) {
        const place = placeOf[i];
        // A catchment on a mirror's axis holds both images of its ground.
        if (claimants[place] === mouth && depths[i] > depths[wetImages[place]]) rain[wetImages[place]] = 0;
        else if (claimants[place] >= 0) continue;
        claimants[place] = mouth;
        wetImages[place] = i;
        rain[i] = 1;
      }
    }
    return rain;
  };
}

/** The samples of each catchment are a list that starts at its mouth, goes on by `following` and ends in −1. */
function catchmentsOf(receivers: Int32Array): { mouths: number[]; sizes: Int32Array; following: Int32Array } {
  const mouthOf = receivers.map((next, i) => (next < 0 ? i : -1));
  const [sizes, following] = [new Int32Array(mouthOf.length), new Int32Array(mouthOf.length).fill(-1)];
  const mouths: number[] = [];
  for (let start = 0; start < mouthOf.length; start++) {
    let known = start;
    while (mouthOf[known] < 0) known = receivers[known];
    const mouth = mouthOf[known];
    for (let i = start; i !== known; i = receivers[i]) mouthOf[i] = mouth;
    if (start === mouth) continue;
    if (sizes[mouth]++ === 0) mouths.push(mouth);
    following[start] = following[mouth];
    following[mouth] = start;
  }
  return { mouths, sizes, following };
}
