// Checks Node, then installs the locked packages unless they work, so that `npm start` and `npm test` need no set-up.
import { execSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { satisfies } from './node-version.mjs';

const { dependencies, devDependencies, engines } = JSON.parse(readFileSync('package.json', 'utf8'));
const names = Object.keys({ ...dependencies, ...devDependencies });

if (!satisfies(process.versions.node, engines.node)) {
  console.error(
    `Meteor Garden needs Node ${engines.node}, and this is ${process.versions.node}. Install one from https://nodejs.org and try again.`,
  );
  process.exit(1);
}

/** On a Node that is too old, npm leaves out Vite's native part without an error, and never adds it afterwards. */
function viteLoads() {
  return spawnSync(process.execPath, ['--input-type=module', '--eval', "import 'vite'"]).status === 0;
}

if (names.some((name) => !existsSync(`node_modules/${name}/package.json`)) || !viteLoads()) {
  // A global install from git and `npm pack --dry-run` both hand their flags down to this call.
  const flags =
    '--ignore-scripts --include=dev --include=optional --global=false --location=project --dry-run=false --prefix=.';
  execSync(`npm ci ${flags}`, { stdio: ['ignore', 2, 2] });
}
