// What the page, its workers and the GPU hold.
import { on } from 'node:events';

/** For `page.addInitScript`: counts the textures and buffers that the GPU holds, in `window.live`. */
export function countGpuObjects() {
  window.live = { Texture: 0, Buffer: 0 };
  for (const kind of Object.keys(window.live)) {
    for (const [verb, change] of Object.entries({ create: 1, delete: -1 })) {
      const original = WebGL2RenderingContext.prototype[verb + kind];
      WebGL2RenderingContext.prototype[verb + kind] = function (...args) {
        window.live[kind] += change;
        return original.apply(this, args);
      };
    }
  }
}

/** Runs in the thread, on the list of all its objects. */
function countBytes() {
  const sum = (list) => list.reduce((total, bytes) => total + bytes, 0);
  const memories = this.filter((object) => object instanceof WebAssembly.Memory);
  const layerCaches = this.filter((object) => Object.getPrototypeOf(object)?.lastUnchanged);
  return {
    kernels: sum(memories.map(({ buffer }) => buffer.byteLength)),
    cached: sum(layerCaches.map(({ bytes }) => bytes)),
  };
}

/** The megabytes that outlast a collection in one thread. `arrays` leaves out those that a `LayerCache` counts. */
async function heldBy(send) {
  const { result: prototype } = await send('Runtime.evaluate', { expression: 'Object.prototype' });
  const { objects } = await send('Runtime.queryObjects', { prototypeObjectId: prototype.objectId });
  const { objectId } = objects;
  const { result } = await send('Runtime.callFunctionOn', {
    objectId,
    functionDeclaration: String(countBytes),
    returnByValue: true,
  });
  await send('Runtime.releaseObject', { objectId });
  await send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await send('Runtime.getHeapUsage');
  const { kernels, cached } = result.value;
  return {
    objects: usedSize / 1e6,
    arrays: (backingStorageSize - cached) / 1e6,
    cached: cached / 1e6,
    kernels: kernels / 1e6,
  };
}

/** Playwright opens no session on a worker, so its messages go through the page's. */
async function inWorker(session, targetId, use) {
  const { sessionId } = await session.send('Target.attachToTarget', { targetId });
  const messages = on(session, 'Target.receivedMessageFromTarget');
  const send = async (method, params) => {
    await session.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id: 1, method, params }) });
    for (;;) {
      const { id, result } = JSON.parse((await messages.next()).value[0].message);
      if (id) return result;
    }
  };
  const result = await use(send);
  await messages.return();
  await session.send('Target.detachFromTarget', { sessionId });
  return result;
}

export async function memoryOfWorkers(page) {
  const session = await page.context().newCDPSession(page);
  const { targetInfo } = await session.send('Target.getTargetInfo');
  const { targetInfos } = await session.send('Target.getTargets');
  const workers = [];
  for (const { type, browserContextId, targetId, url } of targetInfos) {
    if (type === 'worker' && browserContextId === targetInfo.browserContextId)
      workers.push({ script: url.split('/').at(-1), ...(await inWorker(session, targetId, heldBy)) });
  }
  await session.detach();
  return workers;
}

export async function memoryOfPage(page) {
  const session = await page.context().newCDPSession(page);
  const held = await heldBy((method, params) => session.send(method, params));
  await session.detach();
  return { ...held, ...(await page.evaluate(() => window.live)) };
}
