// Installs Chromium for the browser tests unless one is here already.
import { execSync } from 'node:child_process';
import which from 'which';
import { findChromium } from '../test/browser/chromium.js';

if (!findChromium()) {
  const useApt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true });
  const command = useApt
    ? 'apt-get update && apt-get install -y chromium-headless-shell'
    : 'npx playwright install chromium';
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
