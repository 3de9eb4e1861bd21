import { withScratch } from '../kernels/module.ts';
import { planeOf, valuesOf } from '../kernels/plane.ts';
import { glaciersOn } from '../landforms/ice.ts';
import { cutTroughs } from '../landforms/troughs.ts';
import { share } from '../params/params.ts';
import { defineLayer } from './define.ts';

export const glacier = defineLayer({
  summary: 'Grinds valleys into U-shaped troughs, with cirques at their heads and fjords where they meet the sea.',
  params: {
    snowLine: share(0.3, 'Ice gathers above this share of the way from the sea, or the lowest ground, to the summit.'),
    width: share(0.5, 'How wide the troughs are. Each grows with the ice that it drains.'),
    depth: share(0.5, 'How far the ice deepens its valleys. Deep ones let the sea in.'),
    cirques: share(0.5, 'How large the bowls at the heads of the valleys are.'),
    roughness: share(0.5, 'How high the rock knobs and moraines on the floors are.'),
  },
  usesSea: true,
  usesSketch: true,
  apply(land, options, { seed, sketch }) {
    const glaciers = sketch.once(() => glaciersOn(sketch.land, options, seed));
    if (glaciers.reaches.length === 0) return;
    withScratch(() =>
      valuesOf(cutTroughs(planeOf(land, land.heights), glaciers, options.roughness, seed), land.heights),
    );
  },
});
