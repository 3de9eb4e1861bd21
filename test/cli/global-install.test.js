import { execFileSync } from 'node:child_process';
import { lstatSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root, scratchFolder } from './command.js';

/** Lays a prefix out as npm has it while `prepare` runs, runs the script, and gives the folder of global packages. */
function prepare(extraEnv) {
  const [prefix, clone] = [scratchFolder(), scratchFolder()];
  const packages = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules');
  mkdirSync(join(packages, '.meteor-garden-2RaC4RLi', 'node_modules'), { recursive: true });
  symlinkSync(clone, join(packages, 'meteor-garden'), 'junction');
  const env = { npm_config_global: 'true', npm_config_global_prefix: prefix, npm_package_name: 'meteor-garden' };
  execFileSync(process.execPath, [join(root, '.ci/mend-global-install.mjs')], {
    cwd: clone,
    env: { ...env, ...extraEnv },
  });
  return packages;
}

test('a global install from git gets its real folder back', () => {
  const packages = prepare({ _PACOTE_NO_PREPARE_: 'git+file:///meteor-garden' });
  expect(readdirSync(packages)).toEqual(['meteor-garden']);
  expect(readdirSync(join(packages, 'meteor-garden'))).toEqual(['node_modules']);
});

test('a checkout that is linked on purpose stays linked', () => {
  expect(lstatSync(join(prepare({}), 'meteor-garden')).isSymbolicLink()).toBe(true);
});
