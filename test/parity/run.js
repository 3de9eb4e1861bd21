// npm run parity: checks that Node, Chromium and Firefox compute the same bytes. Firefox must be on PATH.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import which from 'which';
import { launchOptions } from '../browser/chromium.js';

const entry = fileURLToPath(new URL('digests.js', import.meta.url));
const [{ output }] = await build({
  configFile: false,
  logLevel: 'error',
  build: {
    write: false,
    minify: true,
    lib: { entry, formats: ['es'] },
    rolldownOptions: { output: { codeSplitting: false } },
  },
});
const PAGE = `<script type="module">
  import { digests } from '/digests.js';
  fetch('/result', { method: 'POST', body: JSON.stringify(await digests()) });
</script>`;

const server = createServer(async (request, response) => {
  if (request.url === '/result') server.emit('result', await json(request));
  const isScript = request.url === '/digests.js';
  response
    .writeHead(200, { 'content-type': isScript ? 'text/javascript' : 'text/html' })
    .end(isScript ? output[0].code : PAGE);
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const url = `http://127.0.0.1:${server.address().port}/`;
const nextResult = async () => (await once(server, 'result', { signal: AbortSignal.timeout(300_000) }))[0];

async function inChromium() {
  const browser = await chromium.launch(launchOptions());
  const [result] = await Promise.all([nextResult(), (await browser.newPage()).goto(url, { waitUntil: 'commit' })]);
  await browser.close();
  return result;
}

async function inFirefox() {
  const profile = mkdtempSync(join(tmpdir(), 'meteor-garden-'));
  // Without name lookups, its background services stay off the network.
  writeFileSync(join(profile, 'user.js'), 'user_pref("network.dns.disabled", true);');
  const program = which.sync('firefox-esr', { nothrow: true }) ?? which.sync('firefox');
  const firefox = spawn(program, ['--headless', '--no-remote', '--profile', profile, url], { stdio: 'ignore' });
  try {
    return await nextResult();
  } finally {
    firefox.kill();
    await once(firefox, 'exit');
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

const inNode = await (await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`)).digests();
for (const [browser, run] of Object.entries({ Chromium: inChromium, Firefox: inFirefox })) {
  const results = await run();
  const different = Object.keys(inNode).filter((name) => results[name] !== inNode[name]);
  console.log(
    `${browser}: ${different.length > 0 ? `differs from Node on ${different.join(', ')}` : `the same as Node on all ${Object.keys(inNode).length} recipes`}`,
  );
  if (different.length > 0) process.exitCode = 1;
}
server.close();
