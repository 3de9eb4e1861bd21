// npm run bench [-- NAME]: times each kernel beside its peer on the same work.
// Every file in cases/ exports a list of { name, run, peer: { name, run }, target }, where `target` is the least
// acceptable ratio of the peer's time to ours. `runV1`, if a case has it, does the same work with version 1's models.
import { cpus } from 'node:os';
import { time } from './peers.js';

const ROUNDS = 7;
const WARM_UP_RUNS = 5;

const groups = import.meta.glob('./cases/*.js', { eager: true, import: 'default' });
const filter = process.argv.slice(2).join(' ').toLowerCase();
const all = Object.values(groups).flat();
const chosen = all.filter(({ name }) => name.toLowerCase().includes(filter));

// They take turns, and each is judged by its best run, so that other load on the machine favours none.
function measure(ours) {
  const versions = ours.runV1 ? [ours, { run: ours.runV1 }] : [ours];
  for (let run = 0; run < WARM_UP_RUNS; run++) for (const version of versions) version.run();
  const sides = [ours.peer, ...versions];
  const rounds = Array.from({ length: ROUNDS }, () => sides.map(time));
  const [peerMs, ourMs, v1Ms] = sides.map((_, side) => Math.min(...rounds.map((round) => round[side])));
  return { peerMs, ourMs, v1Ms, ratio: peerMs / ourMs };
}

if (chosen.length === 0) {
  console.error(`No case has "${filter}" in its name. Cases: ${all.map(({ name }) => name).join('; ')}`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${cpus()[0]?.model}, best of ${ROUNDS} interleaved runs\n`);
console.log('| Work | Ours, ms | Peer | Peer, ms | Speed-up | Target | Version 1, ms (times ours) |');
console.log(`${'| --- '.repeat(7)}|`);
for (const ours of chosen) {
  const { peerMs, ourMs, v1Ms, ratio } = measure(ours);
  const target = `${Number(ours.target.toPrecision(3))}×${ratio < ours.target ? ', missed' : ''}`;
  const cells = [ours.name, ourMs.toFixed(1), ours.peer.name, peerMs.toFixed(1), `${ratio.toFixed(1)}×`, target];
  const v1 = v1Ms ? `${v1Ms.toFixed(1)} (${(v1Ms / ourMs).toFixed(1)}×)` : '';
  console.log(`| ${cells.join(' | ')} | ${v1} |`);
}
