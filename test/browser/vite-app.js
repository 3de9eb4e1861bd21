// A user's new Vite app, with the packed package and three installed.
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, createLogger, createServer, preview } from 'vite';
import { installPacked } from '../install-packed.js';

export class ViteApp {
  root = realpathSync(mkdtempSync(join(tmpdir(), 'meteor-garden-app-')));
  /** What Vite has warned of. */
  warnings = [];
  servers = [];

  /** `pages` holds each page's script, by its name. */
  constructor(pages) {
    installPacked(this.root, ['three']);
    writeFileSync(join(this.root, 'package.json'), '{ "type": "module" }');
    for (const [name, script] of Object.entries(pages)) {
      const page = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0"><script type="module" src="./${name}.js"></script>`;
      writeFileSync(join(this.root, `${name}.js`), script);
      writeFileSync(join(this.root, `${name}.html`), page);
    }
    const note = (message) => this.warnings.push(message);
    const input = Object.keys(pages).map((name) => join(this.root, `${name}.html`));
    this.config = {
      root: this.root,
      configFile: false,
      logLevel: 'warn',
      customLogger: { ...createLogger('silent'), warn: note, warnOnce: note, error: note },
      server: { host: '127.0.0.1', port: 0 },
      preview: { port: 0 },
      // three alone passes the usual limit.
      build: { chunkSizeWarningLimit: 2000, rolldownOptions: { input } },
    };
  }

  /** `vite`. Gives the address. */
  async develop() {
    return this.addressOf(await (await createServer(this.config)).listen());
  }

  /** `vite build`, then `vite preview`, under a sub-path. Gives the address. */
  async publish() {
    const config = { ...this.config, base: '/some/game/' };
    await build(config);
    return this.addressOf(await preview(config));
  }

  async remove() {
    for (const server of this.servers) await server.close();
    rmSync(this.root, { recursive: true });
  }

  addressOf(server) {
    this.servers.push(server);
    return server.resolvedUrls.local[0];
  }
}
