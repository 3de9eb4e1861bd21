import { execFileSync, execSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** Unpacks the tarball beside links to its declared dependencies alone, which needs no network. Gives the command's path. */
export function installPacked(project, extras = []) {
  // Packing in the checkout would run `prepare`, and rebuild dist/ under the other tests.
  const source = join(project, 'packed');
  cpSync(join(root, 'dist'), join(source, 'dist'), { recursive: true });
  writeFileSync(join(source, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const [{ filename }] = JSON.parse(execSync('npm pack --json --offline', { cwd: source, encoding: 'utf8' }));
  const installed = join(project, 'node_modules', manifest.name);
  mkdirSync(installed, { recursive: true });
  execFileSync('tar', ['-xzf', filename, '-C', installed, '--strip-components=1'], { cwd: source });
  rmSync(source, { recursive: true });
  for (const name of [...Object.keys(manifest.dependencies), ...extras]) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(root, 'node_modules', name), link, 'junction');
  }
  return join(installed, manifest.bin['meteor-garden']);
}
