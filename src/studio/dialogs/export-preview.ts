// The Export dialog's picture. It has a worker of its own, which keeps a small terrain until the dialog closes.
import { type Outcome, unwrap } from '../../../workers/outcome.ts';
import type { Preview } from '../../export/preview.ts';
import type { ProjectExportOptions } from '../../formats/export-options.ts';
import { messageOf } from '../../params/input-error.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { el, fillCanvas } from '../page/dom.ts';
import { inStudioWords } from '../page/studio-words.ts';
import { sourcesOf } from '../state/sources.ts';
import { filesClient } from '../work/clients.ts';

export class ExportPreview {
  private readonly canvas = el('canvas', { role: 'img', hidden: true });
  private readonly note = el('span', { className: 'quiet' });
  private readonly client = filesClient(() => {});
  /** What the picture shows, or is about to. An answer to anything else is dropped. */
  private wanted?: string;
  readonly element = el('div', { className: 'picture' }, this.canvas, this.note);

  constructor(private readonly recipe: Recipe) {}

  async show(label: string, { format, map, normals, flip, range }: ProjectExportOptions): Promise<void> {
    const options = { format, map, normals, flip, range };
    const wanted = JSON.stringify(options);
    this.canvas.ariaLabel = `Preview of ${label}`;
    if (wanted === this.wanted) return;
    this.clear();
    this.wanted = wanted;
    this.say('Drawing…', true);
    try {
      const sources = await sourcesOf(this.recipe);
      if (wanted !== this.wanted) return;
      const { pixels, width, height } = unwrap(
        await this.client.run<Outcome<Preview>>((api) => api.preview(this.recipe, sources, options)),
      );
      if (wanted !== this.wanted) return;
      fillCanvas(this.canvas, pixels, width, height);
      this.canvas.hidden = false;
      this.say('');
    } catch (error) {
      if (wanted === this.wanted) this.say(`No preview. ${inStudioWords(messageOf(error))}`);
    }
  }

  clear(): void {
    this.wanted = undefined;
    this.canvas.hidden = true;
    this.say('');
  }

  close(): void {
    this.clear();
    this.client.stop();
  }

  private say(text: string, isBusy = false): void {
    this.note.textContent = text;
    this.element.ariaBusy = String(isBusy);
  }
}
