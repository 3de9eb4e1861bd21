// The import dialog: a picture of the files' ground, a box round the part to keep, and how they are read.
import { Scan, ZoomIn, ZoomOut } from 'lucide';
import type { Opened, Undecided } from '../../../workers/files.ts';
import type { GroundPicture, Whole } from '../../../workers/opened-files.ts';
import type { Crop, ReadOptions } from '../../formats/read/options.ts';
import { sizeOfResult } from '../../formats/read/window.ts';
import { wasAborted } from '../../jobs/worker-client.ts';
import { messageOf } from '../../params/input-error.ts';
import { MAX_SIZE, type Range } from '../../terrain/heightfield.ts';
import { button, el, inMetres } from '../page/dom.ts';
import { inStudioWords, voidValueIn } from '../page/studio-words.ts';
import { holds, isSameCrop, type Step, sized, wholeOf } from '../state/crop-box.ts';
import { STUDIO_MAX_SIZE } from '../state/edits.ts';
import type { Importer } from '../work/importer.ts';
import { assumptionsIn } from '../work/reading.ts';
import { CropPicture } from './crop-picture.ts';
import { buttonRow, openDialog } from './dialog.ts';
import { numberField, row, sendButton } from './form.ts';
import './import.css';
import { ImportFields } from './import-fields.ts';

/** A zoomed picture is this many times as wide as the box. */
const SURROUNDINGS = 2;
const COLOURS = 'The image is in colour, and colours can hold heights in several ways. Choose one under Colours.';

export interface ImportRequest {
  importer: Importer;
  /** The options that the fields start from. */
  answers?: ReadOptions;
  /** The heightmap is stretched over a map, so its own spacing has no effect. */
  stretched?: boolean;
  /** Where the box starts, and the points of what has been placed on that ground. */
  present?(whole: Whole): { box?: Crop; marks: Step[] };
  chooseOthers?(): void;
  /** Says whether it took the result. The dialog stays until it has. */
  take(opened: Opened, options: ReadOptions, whole: Whole): Promise<boolean>;
}

export function showImport(request: ImportRequest): void {
  document.querySelector<HTMLDialogElement>('dialog.import')?.close();
  void new ImportDialog(request).draw();
}

class ImportDialog {
  private readonly fields: ImportFields;
  private readonly picture = new CropPicture((box) => this.setBox(box));
  private readonly sides = [0, 1].map(() => numberField({ min: '0' }));
  private readonly sideRows = el(
    'div',
    { className: 'rows', hidden: true },
    row('West to east (m)', this.sides[0]),
    row('North to south (m)', this.sides[1]),
  );
  private readonly tools = {
    zoomIn: button('Zoom to box', () => this.draw(this.aroundBox()), { icon: ZoomIn, className: 'filled' }),
    zoomOut: button('Zoom out', () => this.draw(), { icon: ZoomOut, className: 'filled' }),
    all: button('Select all', () => this.selectAll(), { icon: Scan, className: 'filled' }),
  };
  private readonly about = el('p', { className: 'quiet about' });
  private readonly facts = el('p', { className: 'quiet' });
  private readonly notices = el('details', { hidden: true });
  private readonly fault = el('p', { className: 'warning', role: 'status' });
  private readonly bar = el('progress', { max: 1, ariaLabel: 'Progress' });
  private readonly step = el('span');
  private readonly busy = el('div', { className: 'busy', hidden: true }, this.step, this.bar);
  private readonly dialog: HTMLDialogElement;
  private shown?: GroundPicture;
  private box?: Crop;
  private turn = 0;

  constructor(private readonly request: ImportRequest) {
    const { importer, answers = {}, stretched = false, chooseOthers } = request;
    const fields = new ImportFields(importer.title, answers, stretched);
    this.fields = fields;
    const others = chooseOthers ? [button('Other files…', chooseOthers, { className: 'filled' })] : [];
    const cancel = button('Cancel', () => this.dialog.close(), { className: 'filled' });
    const ground = el(
      'div',
      { className: 'ground' },
      el('div', { className: 'frame' }, this.picture.element),
      el('div', { className: 'tools' }, ...Object.values(this.tools)),
      el('p', { className: 'quiet' }, 'Drag a box round the ground that you want.'),
    );
    const form = el(
      'form',
      {},
      this.about,
      ground,
      el(
        'div',
        { className: 'settings' },
        ...[fields.layout, this.sideRows, this.facts, fields.scale, this.notices, fields.repairs],
      ),
      el('div', { className: 'foot' }, this.fault, buttonRow(this.busy, ...others, cancel, sendButton('Import'))),
    );
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      void this.send();
    });
    form.addEventListener('change', ({ target }) => {
      if (this.sides.includes(target as HTMLInputElement)) this.takeSides();
      else if (form.checkValidity()) void this.draw(this.shown?.view);
    });
    // Enter shows what was typed. Only the button imports.
    form.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      event.target.blur();
      event.target.focus();
      form.reportValidity();
    });
    // On a phone they unfold below the edge.
    for (const fold of [this.notices, fields.repairs]) {
      fold.addEventListener('toggle', () => fold.open && fold.scrollIntoView({ block: 'nearest' }));
    }
    importer.onProgress = (done, label) => {
      this.bar.value = done;
      this.step.textContent = label;
    };
    this.about.append(el('strong', {}, importer.title));
    this.dialog = openDialog('Import a heightmap', [form], 'import');
    // A drag that starts just off the picture must not throw the box away.
    this.dialog.setAttribute('closedby', 'closerequest');
    this.dialog.addEventListener('close', () => importer.stop());
  }

  draw(view?: Crop): Promise<void> {
    return this.work('Opening', async () => {
      await this.redraw(view);
    });
  }

  private async redraw(view?: Crop): Promise<boolean> {
    const { importer, present, stretched } = this.request;
    const options = this.fields.value();
    const shown = await importer.picture(options, view);
    if ('asks' in shown) return this.ask(shown);
    const { whole } = shown;
    const { box = wholeOf(whole), marks = [] } = present?.(whole) ?? {};
    const isSameGround = this.shown && isSameCrop(wholeOf(this.shown.whole), wholeOf(whole));
    this.shown = shown;
    const [across, down] = metresOf(shown.view, whole);
    this.picture.showGround(shown, shown.view, across / down);
    this.picture.showMarks(marks);
    this.dialog.classList.add('pictured');
    // A mosaic's format counts its files already.
    const title = whole.format.includes(importer.title) ? [] : [el('strong', {}, importer.title)];
    this.about.replaceChildren(...title, ` ${whole.format}. ${whole.width} × ${whole.height} samples.`);
    this.showNotices([...assumptionsIn({ ...whole, ...shown }, stretched), ...shown.notices]);
    this.setBox(isSameGround && this.box ? this.box : box);
    return true;
  }

  private send(): Promise<void> {
    return this.work('Reading', async () => {
      const { importer, take } = this.request;
      // The box may be from before a field changed the shape of the whole.
      const { size, sample, encoding } = this.fields.value();
      if ((!this.shown || size || sample || encoding) && !(await this.redraw(this.shown?.view))) return;
      const [{ whole }, box] = [this.shown as GroundPicture, this.box as Crop];
      const options = {
        ...this.fields.value(),
        crop: isSameCrop(box, wholeOf(whole)) ? undefined : box,
        maxSize: Math.max(box.width, box.height) > MAX_SIZE ? STUDIO_MAX_SIZE : undefined,
      };
      const opened = await importer.read(options);
      this.busy.hidden = true;
      if ('asks' in opened) this.ask(opened);
      else if (await take(opened, options, whole)) this.dialog.close();
    });
  }

  private async work(label: string, task: () => Promise<void>): Promise<void> {
    const turn = ++this.turn;
    this.fault.textContent = '';
    this.step.textContent = label;
    this.bar.removeAttribute('value');
    this.busy.hidden = false;
    try {
      await task();
    } catch (error) {
      if (!wasAborted(error)) this.fault.textContent = inStudioWords(messageOf(error));
    }
    if (turn === this.turn) this.busy.hidden = true;
  }

  private ask({ asks, reason }: Undecided): false {
    if (asks !== 'crop') this.fields.ask(asks);
    this.fault.textContent = asks === 'encoding' ? COLOURS : inStudioWords(reason);
    return false;
  }

  private setBox(box: Crop): void {
    const { shown, tools } = this;
    if (!shown) return;
    const { whole, view, hasScale } = shown;
    this.box = box;
    const metres = metresOf(box, whole);
    this.picture.showBox(box, metres.map(inMetres).join(' × '));
    for (const [index, side] of this.sides.entries()) side.value = String(Number(metres[index].toPrecision(5)));
    const heights = heightsIn(shown, box);
    this.fields.showAssumed(whole.spacing, hasScale ? heights : undefined);
    this.facts.textContent = factsOf(box, whole, heights, this.request.stretched);
    this.sideRows.hidden = false;
    tools.zoomIn.disabled = isSameCrop(this.aroundBox(), view);
    tools.zoomOut.disabled = isSameCrop(view, wholeOf(whole));
    tools.all.disabled = isSameCrop(box, wholeOf(whole));
    if (!holds(view, box)) void this.draw(this.aroundBox());
  }

  private takeSides(): void {
    const [{ whole }, box] = [this.shown as GroundPicture, this.box as Crop];
    const [across, down] = this.sides.map(({ valueAsNumber }) => valueAsNumber);
    // Rounded down, so that a box which was typed to fit a limit does.
    const samples = (metres: number, cell: number): number => Math.floor(metres / cell + 0.05) + 1;
    const width = samples(across, whole.spacing) || box.width;
    const height = samples(down, whole.spacingY ?? whole.spacing) || box.height;
    this.setBox(sized(box, { width, height }, wholeOf(whole)));
  }

  private selectAll(): void {
    if (this.shown) this.setBox(wholeOf(this.shown.whole));
  }

  private aroundBox(): Crop {
    const [{ whole }, box] = [this.shown as GroundPicture, this.box as Crop];
    const side = SURROUNDINGS * Math.max(box.width, box.height);
    return sized(box, { width: side, height: side }, wholeOf(whole));
  }

  private showNotices(notices: string[]): void {
    const items = notices.map((notice) => {
      const value = voidValueIn(notice);
      if (!value) return el('li', {}, inStudioWords(notice));
      const fill = (): void => {
        this.fields.setNoData(value.noData);
        void this.draw(this.shown?.view);
      };
      // It changes the ground, so it should not go unseen.
      this.notices.open = true;
      return el('li', {}, value.finding, button('Fill as voids', fill, { className: 'filled' }));
    });
    const summary = el('summary', {}, notices.length === 1 ? '1 notice' : `${notices.length} notices`);
    this.notices.replaceChildren(summary, el('ul', {}, ...items));
    this.notices.hidden = notices.length === 0;
  }
}

function metresOf({ width, height }: Crop, { spacing, spacingY = spacing }: Whole): number[] {
  return [(width - 1) * spacing, (height - 1) * spacingY];
}

/** From the picture's samples, which may be fewer than the files'. */
function heightsIn({ view, width, height, heights }: GroundPicture, box: Crop): Range {
  const column = (x: number): number => Math.round(((x - view.x) / (view.width - 1)) * (width - 1));
  const line = (y: number): number => Math.round(((y - view.y) / (view.height - 1)) * (height - 1));
  const [left, right] = [Math.max(0, column(box.x)), Math.min(width - 1, column(box.x + box.width - 1))];
  let [min, max] = [Infinity, -Infinity];
  for (let y = Math.max(0, line(box.y)); y <= Math.min(height - 1, line(box.y + box.height - 1)); y++) {
    for (let i = y * width + left; i <= y * width + right; i++) {
      min = Math.min(min, heights[i]);
      max = Math.max(max, heights[i]);
    }
  }
  return { min, max };
}

function factsOf(box: Crop, whole: Whole, { min, max }: Range, stretched = false): string {
  const { spacing, spacingY = spacing } = whole;
  const size = sizeOfResult(box, { x: spacing, y: spacingY }, STUDIO_MAX_SIZE);
  const reduced = size.width < box.width || size.height < box.height ? `, shown as ${size.width} × ${size.height}` : '';
  const heights = min === max ? `all at ${inMetres(min)}` : `from about ${inMetres(min)} to ${inMetres(max)} high`;
  const samples = `${box.width} × ${box.height} samples${reduced}, ${heights}.`;
  if (stretched) return `${samples} They are stretched over the layer.`;
  const most = STUDIO_MAX_SIZE - 1;
  const isSmall = Math.max(...metresOf(box, whole)) <= most;
  return `${samples} ${isSmall ? 'It is small enough to export at 1 m a sample.' : `To export at 1 m a sample, keep within ${inMetres(most)} a side.`}`;
}
