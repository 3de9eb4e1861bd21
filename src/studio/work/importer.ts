import type { Remote } from 'comlink';
import type { FilesApi, Opened, Undecided } from '../../../workers/files.ts';
import type { GroundPicture } from '../../../workers/opened-files.ts';
import { type Outcome, unwrap } from '../../../workers/outcome.ts';
import type { Progress } from '../../formats/export-options.ts';
import type { Crop, ReadOptions } from '../../formats/read/options.ts';
import { isClutter, roleOf } from '../../formats/read/side-files.ts';
import { STUDIO_MAX_SIZE } from '../state/edits.ts';
import { filesClient } from './clients.ts';

/** One set of files, and the worker that holds them open until `stop`. A newer call replaces the one that runs. */
export class Importer {
  onProgress: Progress = () => {};
  private readonly client = filesClient((done, label) => this.onProgress(done, label));

  constructor(readonly files: File[]) {}

  /** Side files go unmentioned. */
  get title(): string {
    const data = this.files.filter(({ name }) => !roleOf(name) && !isClutter(name));
    return data.length > 1 ? `${data.length} files` : (data[0] ?? this.files[0]).name;
  }

  /** Opens what needs no choice. A mosaic does, and so does a heightmap with more samples than the studio shows. */
  open(pixels = false): Promise<Opened | Undecided> {
    return this.call((api) => api.read(this.files, {}, pixels, STUDIO_MAX_SIZE));
  }

  read(options: ReadOptions): Promise<Opened | Undecided> {
    return this.call((api) => api.read(this.files, options, true));
  }

  picture(options: ReadOptions, view?: Crop): Promise<GroundPicture | Undecided> {
    return this.call((api) => api.picture(this.files, options, view));
  }

  stop(): void {
    this.client.stop();
  }

  private call<Value>(call: (api: Remote<FilesApi>) => Promise<Outcome<Value>>): Promise<Value> {
    return this.client.runLatest((api) => call(api).then(unwrap));
  }
}
