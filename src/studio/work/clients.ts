// The page's workers.
import { proxy, type Remote } from 'comlink';
import { throughComlink } from '../../../workers/connect.ts';
import type { DaleksApi } from '../../../workers/daleks.ts';
import type { FilesApi } from '../../../workers/files.ts';
import type { TerrainApi } from '../../../workers/terrain.ts';
import type { Progress } from '../../formats/export-options.ts';
import { type ClientOptions, WorkerClient } from '../../jobs/worker-client.ts';
import { messageOf } from '../../params/input-error.ts';
import { explainFailure } from '../page/studio-words.ts';

interface Reporting {
  onProgress(listener: Progress): void;
}

export function terrainClient(progress?: Progress, options?: ClientOptions): WorkerClient<Remote<TerrainApi>> {
  const spawn = (): Worker => new Worker(new URL('../../../workers/terrain.ts', import.meta.url), { type: 'module' });
  return clientOf<TerrainApi>(spawn, progress, options);
}

export function filesClient(progress: Progress): WorkerClient<Remote<FilesApi>> {
  const spawn = (): Worker => new Worker(new URL('../../../workers/files.ts', import.meta.url), { type: 'module' });
  return clientOf<FilesApi>(spawn, progress);
}

export function daleksClient(progress: Progress): WorkerClient<Remote<DaleksApi>> {
  const spawn = (): Worker => new Worker(new URL('../../../workers/daleks.ts', import.meta.url), { type: 'module' });
  return clientOf<DaleksApi>(spawn, progress);
}

function clientOf<Api extends Reporting>(
  spawn: () => Worker,
  progress?: Progress,
  options?: ClientOptions,
): WorkerClient<Remote<Api>> {
  const connect = throughComlink<Api>(spawn);
  return new WorkerClient(
    (crashed) => {
      const connection = connect(crashed);
      if (progress) (connection.api as Remote<Reporting>).onProgress(proxy(progress));
      return connection;
    },
    { retries: 1, explain: (error) => new Error(explainFailure(messageOf(error))), ...options },
  );
}
