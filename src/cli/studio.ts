import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { InputError } from '../params/input-error.ts';
import { print, reasonOf } from './report.ts';

const HOST = '127.0.0.1';
/** Browsers keep the autosave by address, so the studio should come back on the same port. */
export const DEFAULT_PORT = 8513;
const PORTS_TRIED = 20;

export async function serveStudio({ port }: { port?: number }): Promise<void> {
  const site = join(import.meta.dirname, '..', 'site');
  if (!existsSync(join(site, 'index.html'))) throw new InputError('The studio is not built. Run "npm run build".');
  // `dev` looks files up on each request, so that a rebuild or an update needs no restart.
  const server = createServer(sirv(site, { dev: true, etag: true }));
  await listen(server, port ?? DEFAULT_PORT, port ?? DEFAULT_PORT + PORTS_TRIED - 1);
  print(`Meteor Garden is at http://${HOST}:${(server.address() as AddressInfo).port}/\nPress Ctrl+C to stop.`);
}

/** Takes the first free port from `port` to `last`. */
async function listen(server: Server, port: number, last: number): Promise<void> {
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    const busy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    if (busy && port < last) return listen(server, port + 1, last);
    const cause = busy ? 'is already in use' : `cannot be opened: ${reasonOf(error)}`;
    throw new InputError(`Port ${port} ${cause}. Choose another with --port, or --port 0 for any free one.`);
  }
}
