// npm run bench:scale: how time and memory grow from 1025² to 4097², sixteen times the samples.
import { evaluate, presets } from '../../dist/node/index.js';

const TARGETS = { ratio: 24, gigabytes: 1.5 };
const [opening] = Object.values(presets);

function seconds(size) {
  const start = performance.now();
  evaluate({ ...opening, size });
  return (performance.now() - start) / 1000;
}

seconds(513);
const small = [0, 1, 2].map(() => seconds(1025)).sort((a, b) => a - b)[1];
const large = seconds(4097);
const gigabytes = process.resourceUsage().maxRSS / 1e6;
const against = (value, target) => `${value.toFixed(2)} (at most ${target}${value > target ? ', missed' : ''})`;
console.log(`1025²: ${small.toFixed(2)} s. 4097²: ${large.toFixed(1)} s.`);
console.log(
  `Ratio: ${against(large / small, TARGETS.ratio)}. Peak memory in GB: ${against(gigabytes, TARGETS.gigabytes)}.`,
);
