// Shows the figures of the recipe over the view, and keeps them in step with the recipe, the panel and the camera.
import type { Recipe } from '../../../recipe/schema.ts';
import { isSamePlace } from '../../../recipe/tree.ts';
import type { Lens, Point } from '../../../scene/lens.ts';
import type { Stage } from '../../../scene/stage.ts';
import type { Studio } from '../../studio.ts';
import { type Course, courseOf } from './courses.ts';
import { type Figure, figuresOf, figuresOfEntry, isDrawn } from './figures.ts';
import { distance } from './geometry.ts';
import { draped, type Handle, type Layout, layOut, type Trace } from './layout.ts';
import { Overlay, type Stroke } from './overlay.ts';
import './handles.css';

/** A figure that is still being drawn, and the pointer that its last side follows. */
export interface Band {
  points: readonly Point[];
  closed: boolean;
  pointer?: Point;
  isFaulty: boolean;
}

/** A drag on its way. The land is seen as it was at first, or the rising ground would push the handle away. */
export interface Hold {
  handle: Handle;
  lens: Lens;
  /** In pixels. */
  by: Point;
  fault?: string;
}

/** Handles beyond this many appear as the camera comes closer. */
const MOST_HANDLES = 400;

export class Handles {
  readonly overlay = new Overlay();
  /** Whose figures show: no layer's, the open layer's, or all. */
  scope: 'none' | 'open' | 'all' = 'none';
  band?: Band;
  hold?: Hold;
  chosen?: { figure: string; index: number };
  /** The id of the handle whose value shows. */
  read?: string;
  private shown: Handle[] = [];
  private traces = new Map<string, Trace[]>();
  private found?: { recipe: Recipe; figures: Figure[] };

  constructor(
    private readonly studio: Studio,
    private readonly stage: Stage,
  ) {
    stage.onDraw(() => this.update());
    studio.store.subscribe(() => this.update());
  }

  get figures(): Figure[] {
    const { store, panel } = this.studio;
    const { recipe } = store;
    if (this.found?.recipe !== recipe) this.found = { recipe, figures: figuresOf(recipe) };
    return [...panel.openEntries.flatMap((entry) => figuresOfEntry(recipe, entry)), ...this.found.figures];
  }

  isOpen({ layer }: Figure): boolean {
    return !layer || isSamePlace(layer, this.studio.panel.layers.selected);
  }

  find(matches: (handle: Handle) => boolean): Handle | undefined {
    return this.shown.find(matches);
  }

  /** Targets overlap, most of all those for a finger. */
  nearest(pixel: Point): Handle | undefined {
    return this.shown.toSorted((a, b) => distance(a.at, pixel) - distance(b.at, pixel))[0];
  }

  /** Each side of a figure, as it shows. */
  sidesOf({ id }: Figure): Trace[] {
    return this.traces.get(id) ?? [];
  }

  /** Makes a point the one that Delete and the keys act on. */
  choose({ id }: Figure, index: number): void {
    this.chosen = { figure: id, index };
    this.update();
    const handle = this.find((handle) => handle.figure.id === id && handle.kind === 'point' && handle.index === index);
    if (handle) this.overlay.focus(handle.id);
  }

  update(): void {
    const { hold, band, overlay } = this;
    // A height does not depend on the land under the pointer, so its figure may rise with the ground.
    const frozen = hold?.handle.knob?.role === 'height' ? undefined : hold?.lens;
    const lens = frozen ?? (this.scope === 'none' ? undefined : this.stage.lens());
    const isOpen = (figure: Figure): boolean => !band && this.isOpen(figure);
    const figures = lens ? this.figures.filter((one) => isOpen(one) || (this.scope === 'all' && isDrawn(one))) : [];
    const gap = matchMedia('(pointer: coarse)').matches ? 36 : 28;
    const [under, over]: Stroke[][] = [[], []];
    let caption: Course['caption'];
    this.shown = [];
    this.traces.clear();
    for (const figure of figures) {
      if (!lens || this.shown.length >= MOST_HANDLES) break;
      const open = isOpen(figure);
      const chosen = this.chosen?.figure === figure.id && !hold ? this.chosen.index : undefined;
      const held = hold?.handle.figure.id === figure.id ? hold.handle.figure : undefined;
      const layout = layOut(figure, { lens, gap, open, held, chosen: chosen ?? (held && hold?.handle.index) });
      const handles = layout.handles
        .filter(
          (handle) => handle.id === hold?.handle.id || (lens.shows(handle.at) && !(hold && handle.kind === 'remove')),
        )
        .slice(0, MOST_HANDLES)
        .map((handle) => stretched(handle, hold));
      this.shown.push(...handles);
      this.traces.set(figure.id, layout.sides);
      const stalks = handles.flatMap(({ foot, at, kind }) => (foot && kind !== 'remove' ? [[foot, at]] : []));
      const course = open ? courseOf(figure, lens, handles) : undefined;
      caption ??= course?.caption;
      if (open) over.push(...openStrokes(figure, layout, stalks, course?.traces));
      else under.push({ traces: layout.sides, className: 'faint' }, grip(figure, layout.sides, 'faint'));
    }
    overlay.element.classList.toggle('sketching', band !== undefined);
    overlay.element.classList.toggle('dragging', hold !== undefined);
    overlay.showLines([...under, ...over, ...(band && lens ? bandStrokes(band, lens) : [])]);
    overlay.showHandles(this.shown, ({ figure, index }) => {
      if (!isOpen(figure)) return 'faint';
      return figure.id === this.chosen?.figure && index === this.chosen.index ? 'chosen' : '';
    });
    const read = this.find(({ id }) => id === (hold?.handle.id ?? this.read));
    const text = read && (hold?.fault ?? (isOpen(read.figure) ? read.reading : read.figure.label));
    overlay.showReading(read && text ? { text, at: read.at, isFault: hold?.fault !== undefined } : caption);
  }
}

/** The stalk of a height follows the pointer. */
function stretched(handle: Handle, hold?: Hold): Handle {
  if (handle.id !== hold?.handle.id || handle.knob?.role !== 'height') return handle;
  return { ...handle, at: { x: handle.at.x, y: hold.handle.at.y + hold.by.y } };
}

function grip({ id }: Figure, traces: Trace[], className = ''): Stroke {
  return { traces, className: `grip ${className}`, figure: id };
}

/** Where a layer has taken a `course` of its own, that is the bold line. */
function openStrokes(figure: Figure, { sides, reach }: Layout, stalks: Trace[], course?: Trace[]): Stroke[] {
  return [
    { traces: course ? sides : reach, className: 'reach' },
    { traces: course ?? sides, className: 'casing' },
    { traces: course ?? sides, className: 'side' },
    { traces: stalks, className: '' },
    grip(figure, sides),
  ];
}

function bandStrokes({ points, pointer, closed, isFaulty }: Band, lens: Lens): Stroke[] {
  const fixed = [draped(lens, points)];
  const loose = [...points.slice(-1), ...(pointer ? [pointer] : []), ...(closed ? points.slice(0, 1) : [])];
  const dots = points.map((point) => lens.toScreen(lens.drape(point))).map((dot) => [dot, dot]);
  const fault = isFaulty ? ' fault' : '';
  return [
    { traces: fixed, className: 'casing' },
    { traces: fixed, className: `side${fault}` },
    { traces: [draped(lens, loose)], className: `band${fault}` },
    { traces: dots, className: 'dots' },
  ];
}
