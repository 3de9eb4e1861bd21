// npm run bench:export: the command's time for the opening preset at 4097², from its start to the written file.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { presets } from '../../dist/node/index.js';
import { simplexOctaves, time } from './peers.js';

const CASES = [
  { name: 'PNG', file: 'out.png', flags: [], target: 80 },
  { name: "Unreal's zip", file: 'out.zip', flags: ['--target', 'unreal'], target: 160 },
];
const [opening] = Object.keys(presets);
const folder = mkdtempSync(join(tmpdir(), 'meteor-garden-'));
const peerRuns = () => Array.from({ length: 5 }, () => time(simplexOctaves));

console.log(
  `${opening} on ${availableParallelism()} cores\n\n| Work | s | Peer, ms | Peers | Target |\n| --- | --- | --- | --- | --- |`,
);
for (const { name, file, flags, target } of CASES) {
  const command = ['dist/node/cli.js', 'render', opening, '--size', '4097', ...flags, '-o', join(folder, file)];
  const before = peerRuns();
  const ms = time({ run: () => execFileSync(process.execPath, command, { stdio: 'pipe' }) });
  // The median, as one long run cannot choose its quietest moment.
  const peer = [...before, ...peerRuns()].sort((a, b) => a - b)[5];
  const cells = [
    name,
    (ms / 1000).toFixed(1),
    peer.toFixed(0),
    (ms / peer).toFixed(0),
    `${target}${ms / peer > target ? ', missed' : ''}`,
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
rmSync(folder, { recursive: true });
