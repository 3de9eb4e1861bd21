import { defineLayer } from '../layers/define.ts';
import { metres, number, share } from '../params/params.ts';
import { addRivers } from '../terrain/paths.ts';
import { replayWater } from './replay.ts';
import { coursesOf } from './rivers/paths.ts';
import { carveRivers, flowRivers } from './rivers/rivers.ts';

export const rivers = defineLayer({
  summary: 'Cuts rivers wherever enough ground drains, and runs them through lakes to the sea or the edge.',
  params: {
    minArea: number({
      min: 0,
      max: 1e18,
      default: 150_000,
      unit: 'm²',
      slider: [20_000, 3_000_000],
      help: 'A river starts where this much ground drains through one place.',
    }),
    width: metres(22, [2, 80], 'Width of a river that drains 1 km². It grows downstream.'),
    depth: metres(2.5, [0.2, 15], 'Depth of a river that drains 1 km².'),
    meander: share(0.6, 'How far rivers wind where the valley floor has room.'),
    maxCut: metres(12, [0, 100], 'How deep a river cuts through the rim of a hollow. What lies deeper becomes a lake.'),
  },
  water: 'running',
  cutsBeds: true,
  apply: (land, options, { seed }) => addRivers(land, coursesOf(carveRivers(land, options, seed))),
  reflow: (land, options, { seed }) => addRivers(land, coursesOf(flowRivers(land, options, seed))),
  replay: replayWater,
});
