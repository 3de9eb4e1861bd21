import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const SUB_PATH = '/some/where/';

/** Serves the built site under a sub-path, as a static host might. `SITE` names another build's folder. */
export async function serveSite() {
  const files = sirv(process.env.SITE ?? fileURLToPath(new URL('../../dist/site', import.meta.url)), { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, close: () => server.close() };
}

export default async function globalSetup() {
  const { url, close } = await serveSite();
  process.env.STUDIO_URL = url;
  return () => void close();
}
