// Installs the locked packages when any is missing, so that `npm start` and `npm test` work on a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const names = Object.keys({ ...dependencies, ...devDependencies });

if (names.some((name) => !existsSync(`node_modules/${name}/package.json`))) {
  // A global install from git and `npm pack --dry-run` both hand their flags down to this call.
  const flags = '--ignore-scripts --include=dev --global=false --location=project --dry-run=false --prefix=.';
  execSync(`npm ci ${flags}`, { stdio: ['ignore', 2, 2] });
}
