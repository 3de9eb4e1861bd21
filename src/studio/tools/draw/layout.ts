// Where a figure's handles and lines fall on the screen.
import { wordsOf } from '../../../params/params.ts';
import type { Lens, Point } from '../../../scene/lens.ts';
import type { Place } from '../../../scene/world.ts';
import { inMetres } from '../../page/dom.ts';
import { canSparePoint, canTakePoint } from './figure-edits.ts';
import { type Figure, isSize, type Knob } from './figures.ts';
import { bearingOf, between, distance, dot, heading, meanOf, minus, plus, sidesOf } from './geometry.ts';

export interface Handle {
  id: string;
  /** `whole` moves the figure, `extend` adds a point past an end, and `heights` raises all its points. */
  kind: 'point' | 'whole' | 'extend' | 'remove' | 'height' | 'heights' | 'size' | 'turn';
  figure: Figure;
  /** The point that it belongs to, or that it would add. */
  index?: number;
  knob?: Knob;
  label: string;
  /** Its value in words. */
  reading: string;
  /** The place that it stands on, and the one that a size or a turn is measured from. */
  place: Place;
  centre?: Place;
  at: Point;
  /** The foot of its stalk. */
  foot?: Point;
}

export interface Layout {
  handles: Handle[];
  /** The figure's own line, side by side, and the edge of the ground that it covers. A gap lies behind the camera. */
  sides: Trace[];
  reach: Trace[];
}

export type Trace = (Point | undefined)[];

export interface Viewing {
  lens: Lens;
  /** The least distance between handles, in pixels. */
  gap: number;
  /** Set when the figure's layer is open. Otherwise only its points show. */
  open?: boolean;
  chosen?: number;
  /** The figure as a drag found it. Its knobs keep their sides, and points that carry a height keep their level. */
  held?: Figure;
}

/** A longer figure shows the knobs of its chosen point alone. */
const MOST_WITH_KNOBS = 12;
const STEP_PIXELS = 12;
const MOST_STEPS = 48;

/** Whether the ground rises with the figure, so that it is dragged on a level and not over the land. */
export function carriesGround({ knobs, points }: Figure): boolean {
  return [...knobs, ...(points[0]?.knobs ?? [])].some(({ role }) => role === 'height');
}

export function layOut(figure: Figure, viewing: Viewing): Layout {
  const { lens, gap, open, chosen, held = figure } = viewing;
  const { points, shape } = figure;
  if (points.length === 0) return { handles: [], sides: [], reach: [] };
  const level = carriesGround(figure);
  const places = points.map((point, index) => ({
    ...point,
    height: lens.drape(level ? (held.points[index] ?? point) : point).height,
  }));
  const sides = shape === 'point' ? [] : sidesOf(places, shape === 'polygon');
  const traces = sides.map((side) => (level ? side.map((end) => lens.toScreen(end)) : draped(lens, side)));
  const handles: Handle[] = [];
  const add: Add = (handle, lift) => {
    const seen = lens.toScreen(handle.place);
    if (!seen) return;
    const { kind, index, knob } = handle;
    const id = [figure.id, kind, index, knob?.name].join(' ');
    const label = `${figure.label}, ${handle.label}`;
    const foot = lift ? seen : handle.centre && lens.toScreen(handle.centre);
    handles.push({ ...handle, id, figure, label, at: lift ? plus(seen, lift) : seen, foot });
  };

  for (const [index, place] of places.entries()) {
    const label = shape === 'point' ? 'position' : `point ${index + 1}`;
    add({ kind: 'point', index, label, place, reading: positionInWords(place) });
    if (!open) continue;
    if (points.length <= MOST_WITH_KNOBS || index === chosen)
      addKnobs(add, viewing, place.knobs, place, sideways(held, index, viewing), index);
  }
  if (!open) return { handles, sides: traces, reach: [] };
  if (shape === 'point') addKnobs(add, viewing, figure.knobs, places[0], sideways(held, 0, viewing));
  else addWhole(add, viewing, figure, places);
  const point = handles.find(({ kind, index }) => kind === 'point' && index === chosen);
  if (point) {
    const label = shape === 'point' ? 'remove' : `remove point ${(chosen ?? 0) + 1}`;
    const reading = canSparePoint(figure) ? 'Remove this point' : `Remove ${figure.label}`;
    const taken = [
      ...handles.filter((other) => other !== point).map(({ at }) => at),
      ...pointsAlong(traces, point.at, gap),
    ];
    add(
      { kind: 'remove', index: chosen, label, reading, place: point.place },
      clearestStep(point.at, taken, 1.1 * gap),
    );
  }
  return { handles, sides: traces, reach: reachOf(figure).map((line) => draped(lens, line)) };
}

/** Where the lines that leave a handle are after `pixels`. */
function pointsAlong(traces: Trace[], from: Point, pixels: number): Point[] {
  return traces
    .flatMap((trace) => [trace.slice(0, 2), trace.slice(-2).reverse()])
    .flatMap(([end, next]) =>
      end && next && distance(end, from) < 1 ? plus(from, heading(bearingOf(end, next)), pixels) : [],
    );
}

/** The diagonal step on the screen that ends farthest from all that is `taken`. */
function clearestStep(from: Point, taken: Point[], pixels: number): Point {
  const room = (step: Point): number => Math.min(1.5 * pixels, ...taken.map((at) => distance(at, plus(from, step))));
  return [225, 135, 315, 45]
    .map((bearing) => plus({ x: 0, y: 0 }, heading(bearing), pixels))
    .reduce((best, step) => (room(step) > room(best) ? step : best));
}

type Add = (handle: Omit<Handle, 'id' | 'figure' | 'at' | 'foot'>, lift?: Point) => void;

/** The handles of a line or a polygon that belong to no one point. */
function addWhole(add: Add, viewing: Viewing, figure: Figure, places: Place[]): void {
  const { lens, gap, held = figure } = viewing;
  const pace = (from: Place, bearing: number): Place => ({
    ...from,
    ...plus(from, heading(bearing), stride(lens, from, bearing, gap)),
  });
  const index = Math.floor((places.length - 1) / 2);
  const [from, to] = [places[index], places[index + 1]];
  const halfway = between(from, to, 0.5);
  const onSide = carriesGround(figure) ? { ...halfway, height: (from.height + to.height) / 2 } : lens.drape(halfway);
  const side = sideways(held, index, viewing);
  const isLine = figure.shape === 'line';
  const inside = { ...meanOf(places), height: places.reduce((sum, { height }) => sum + height, 0) / places.length };
  const place = isLine ? pace(onSide, side + 180) : inside;
  add({ kind: 'whole', label: 'move all', place, reading: 'Move it all' });
  const heights = figure.knobs.filter(({ role }) => role === 'height');
  addKnobs(add, viewing, heights, place, side);
  const others = figure.knobs.filter(({ role }) => role !== 'height');
  addKnobs(add, viewing, others, onSide, side);
  const knob = figure.points[0].knobs.find(({ role }) => role === 'height');
  if (knob) {
    const values = figure.points.map(({ knobs }) => knobs.find(({ name }) => name === knob.name)?.value ?? 0);
    const range = [...new Set([Math.min(...values), Math.max(...values)])].map(inMetres).join(' to ');
    add({ kind: 'heights', knob, label: 'all heights', place, reading: `all heights ${range}` }, { x: 0, y: -gap });
  }
  if (!isLine || !canTakePoint(figure)) return;
  const last = places.length - 1;
  for (const [end, inner, index, label] of [
    [0, 1, 0, 'extend the start'],
    [last, last - 1, last + 1, 'extend the end'],
  ] as const) {
    const place = pace(places[end], bearingOf(places[inner], places[end]));
    if (lens.isOnMap(place)) add({ kind: 'extend', index, label, place, reading: 'Extend the line' });
  }
}

function addKnobs(add: Add, { lens, gap }: Viewing, knobs: Knob[], centre: Place, side: number, index?: number): void {
  const turn = knobs.find(({ role }) => role === 'turn');
  let reached = 0;
  for (const knob of knobs) {
    const label = `${index === undefined ? '' : `point ${index + 1} `}${wordsOf(knob.name)}`;
    const shared = { knob, index, label, reading: knobInWords(knob) };
    if (knob.role === 'height') {
      add({ ...shared, kind: 'height', place: centre }, { x: 0, y: -1.2 * gap });
      continue;
    }
    const isTurn = knob.role === 'turn';
    // A turn of 0 would lie under the height's stalk, so its knob stands opposite.
    const bearing = turn ? (turn.value ?? 0) + (isTurn ? 180 : 90) : side;
    const least = stride(lens, centre, bearing, gap);
    const metres = isTurn
      ? Math.max(offsetOf(widestOf(knobs)), 1.5 * least)
      : Math.max(offsetOf(knob), reached + least);
    if (!isTurn) reached = metres;
    const place = lens.drape(plus(centre, heading(bearing), metres));
    add({ ...shared, kind: isTurn ? 'turn' : 'size', place, centre });
  }
}

function widestOf(knobs: Knob[]): Knob | undefined {
  return knobs.filter(({ role }) => isSize(role)).sort((a, b) => offsetOf(b) - offsetOf(a))[0];
}

/** How far from its centre a size reaches. */
function offsetOf(knob?: Knob): number {
  return (knob?.value ?? 0) / (knob?.role === 'width' ? 2 : 1);
}

/** The metres along a bearing that take up `pixels` on the screen, where the ground is foreshortened too. */
function stride(lens: Lens, from: Place, bearing: number, pixels: number): number {
  const { across } = lens.pixelAt(from);
  const [here, next] = [from, { ...from, ...plus(from, heading(bearing), across) }].map((end) => lens.toScreen(end));
  return (pixels * across) / Math.max(here && next ? distance(here, next) : 1, 0.25);
}

/**
 * The bearing square to the figure at a point. It leads out of a polygon, and otherwise toward the camera, where the
 * figure's own ground hides nothing, unless a size would leave the view there.
 */
function sideways({ points, shape, knobs }: Figure, index: number, { lens }: Viewing): number {
  const start = Math.min(index, points.length - 2);
  const [from, to] = shape === 'point' ? [points[0], points[0]] : [points[start], points[start + 1]];
  const bearing = shape === 'point' ? 90 : bearingOf(from, to) + 90;
  if (shape === 'polygon') return dot(heading(bearing), minus(from, meanOf(points))) < 0 ? bearing + 180 : bearing;
  const middle = lens.drape(between(from, to, 0.5));
  const metres = Math.max(offsetOf(widestOf(knobs)), lens.pixelAt(middle).across);
  const [one, other] = [metres, -metres].map((way) => {
    const seen = lens.toScreen({ ...middle, ...plus(middle, heading(bearing), way) });
    return seen && lens.shows(seen) ? seen.y + seen.x / 4 : -Infinity;
  });
  return other > one ? bearing + 180 : bearing;
}

/** A circle for a radius, a square for the width of a position, and both banks for that of a line. */
function reachOf({ shape, points, knobs }: Figure): Point[][] {
  const size = widestOf(knobs);
  const offset = offsetOf(size);
  if (offset === 0 || shape === 'polygon') return [];
  if (shape === 'line') {
    const square = points.map((_, i) =>
      heading(bearingOf(points[i - 1] ?? points[i], points[i + 1] ?? points[i]) + 90),
    );
    return [offset, -offset].map((metres) => points.map((point, i) => plus(point, square[i], metres)));
  }
  const turn = knobs.find(({ role }) => role === 'turn')?.value ?? 0;
  const [corners, radius] = size?.role === 'width' ? [4, offset * Math.SQRT2] : [MOST_STEPS, offset];
  const corner = (i: number): Point => plus(points[0], heading(turn + 45 + (360 * i) / corners), radius);
  return [Array.from({ length: corners + 1 }, (_, i) => corner(i))];
}

/** A line as it lies on the ground. */
export function draped(lens: Lens, line: readonly Point[]): Trace {
  const samples = sidesOf(line, false).flatMap(([from, to]) => {
    const pixels = distance(from, to) / lens.pixelAt(lens.drape(from)).across;
    const steps = Math.min(Math.ceil(pixels / STEP_PIXELS), MOST_STEPS);
    return Array.from({ length: steps }, (_, step) => between(from, to, step / steps));
  });
  return [...samples, ...line.slice(-1)].map((point) => lens.toScreen(lens.drape(point)));
}

function positionInWords({ x, y }: Point): string {
  return `${inMetres(x)} east, ${inMetres(y)} south`;
}

function knobInWords({ name, role, value }: Knob): string {
  if (value === undefined) return `drag to set the ${wordsOf(name)}`;
  return `${wordsOf(name)} ${role === 'turn' ? `${Math.round(value)}°` : inMetres(value)}`;
}
