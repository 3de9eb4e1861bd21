// Makes `npm install -g <git URL>` work. To build a git package, npm runs a second `npm install` in a temporary clone,
// which inherits -g: it moves the half-made install aside and links the clone in its place. The clone is then deleted,
// leaving a dead link. This runs inside that second install and moves the real folder back.
import { existsSync, lstatSync, readdirSync, realpathSync, renameSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { _PACOTE_NO_PREPARE_, npm_config_global, npm_config_global_prefix, npm_package_name } = process.env;

if (_PACOTE_NO_PREPARE_ && npm_config_global === 'true' && npm_config_global_prefix) {
  const packages = join(npm_config_global_prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules');
  const installed = join(packages, npm_package_name);
  if (existsSync(installed) && lstatSync(installed).isSymbolicLink() && realpathSync(installed) === realpathSync('.')) {
    const movedAside = new RegExp(`^\\.${npm_package_name}-\\w{8}$`);
    const original = readdirSync(packages).find((name) => movedAside.test(name));
    if (original) {
      unlinkSync(installed);
      renameSync(join(packages, original), installed);
    }
  }
}
