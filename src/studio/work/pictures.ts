// The picture of an `image` mask, which is kept as imported heightmaps are.
import { AS_GREYS } from '../../layers/masks/image.ts';
import { InputError } from '../../params/input-error.ts';
import { chooseFiles } from '../page/dom.ts';
import { attempt, tell } from '../page/notices.ts';
import { keepSources } from '../state/sources.ts';
import { inFileWorker } from './files.ts';
import type { ImportLayer } from './reading.ts';

export function pickPicture(take: (picture: { source: string; file: string }) => void): void {
  chooseFiles(
    ([chosen]) =>
      attempt(async () => {
        const refuse = (reason: string): InputError => new InputError(`${chosen.name} could not be used. ${reason}`);
        const result = await inFileWorker(`Opening ${chosen.name}`, (api) => api.read([chosen], AS_GREYS, true)).catch(
          (error) => Promise.reject(error instanceof InputError ? refuse(error.message) : error),
        );
        if ('asks' in result) throw refuse('It does not say how it is to be read. Save it as a PNG.');
        const isKept = await keepSources(result.sources);
        const { source, file } = result.recipe.layers[0] as ImportLayer;
        take({ source, file });
        if (!isKept)
          tell(
            'This browser’s storage is full or blocked, so the picture will not survive a reload. Export a project to keep it.',
          );
      }),
    { multiple: false },
  );
}
