// The way that a road has taken through its points, as it shows on the screen.
import type { RoadLine } from '../../../look/road-lines.ts';
import type { Lens, Point } from '../../../scene/lens.ts';
import { inMetres } from '../../page/dom.ts';
import type { Figure } from './figures.ts';
import { distance } from './geometry.ts';
import type { Handle, Trace } from './layout.ts';

export interface Course {
  traces: Trace[];
  caption?: { text: string; at: Point };
}

/** In pixels: the ground lags behind a drag, and its road is still this figure's. */
const LAG = 150;
const MOST_POINTS = 1500;
/** In pixels: from a caption's place to the middle of its text. */
const TO_TEXT = { x: 115, y: -35 };

export function courseOf({ values, points }: Figure, lens: Lens, handles: readonly Handle[]): Course | undefined {
  if (values.type !== 'road' || values.muted || points.length < 2) return undefined;
  const [start, end] = [points[0], points[points.length - 1]];
  const missOf = ({ pieces }: RoadLine): number => {
    const [first, last] = [pieces[0], pieces[pieces.length - 1].subarray(-3)];
    return distance(start, { x: first[0], y: first[1] }) + distance(end, { x: last[0], y: last[1] });
  };
  const [road] = lens.roads.toSorted((a, b) => missOf(a) - missOf(b));
  if (!road || missOf(road) > LAG * lens.pixelAt(lens.drape(start)).across) return undefined;

  const traces = road.pieces.map((piece) => {
    const last = piece.length / 3 - 1;
    const steps = Math.min(last, MOST_POINTS);
    return Array.from({ length: steps + 1 }, (_, step) => {
      const k = 3 * Math.round((step * last) / steps);
      return lens.toScreen({ x: piece[k], y: piece[k + 1], height: piece[k + 2] });
    });
  });
  const seen = traces.flat().filter((point): point is Point => !!point && lens.shows(point));
  const isClear = ({ x, y }: Point): boolean =>
    handles.every(({ at }) => Math.abs(x + TO_TEXT.x - at.x) > TO_TEXT.x || Math.abs(y + TO_TEXT.y - at.y) > 30);
  // Beside the road, the caption hides none of it.
  const rightFirst = seen.filter(isClear).sort((a, b) => b.x - a.x);
  const at: Point | undefined = rightFirst.find(({ x }) => x + 2 * TO_TEXT.x < lens.width);
  const text = `${inMetres(road.length)} long, steepest ${(100 * road.steepest).toFixed(1)}%`;
  return { traces, caption: at && { text, at } };
}
