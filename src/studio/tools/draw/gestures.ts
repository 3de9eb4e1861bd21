// What a drag or a key does to a handle's figure.
import type { Recipe } from '../../../recipe/schema.ts';
import type { Lens, Point } from '../../../scene/lens.ts';
import { withFigureMoved, withKnob, withPointAt, withPointsRaised } from './figure-edits.ts';
import type { Knob } from './figures.ts';
import { bearingOf, distance, dot, meanOf, minus, plus, roundedTo, roundStep } from './geometry.ts';
import { carriesGround, type Handle } from './layout.ts';

/** A handle whose place is seen more than this many pixels away stands behind a hill. */
const HIDDEN_PIXELS = 6;
const KEY_PIXELS = 8;
const KEY_DEGREES = 5;

/** The recipe with the handle dragged `by` so many pixels. `recipe`, `handle` and `lens` are as the drag found them. */
export function dragged(recipe: Recipe, handle: Handle, lens: Lens, by: Point, fineness = 1): Recipe | undefined {
  const { figure, knob, place, index, kind, centre = place } = handle;
  // A round step for each pixel, so that no round height is skipped.
  const step = roundStep(lens.pixelAt(place).up);
  if (kind === 'height' || kind === 'heights') return raised(recipe, handle, lens, -by.y * step, fineness * step);
  const shift = shiftOnMap(handle, lens, by);
  if (!shift || !knob) return shift && moved(recipe, handle, shift);
  const value = knob.value ?? 0;
  const to = plus(place, shift);
  if (kind === 'turn')
    return withKnob(recipe, figure, knob, Math.round(value + bearingOf(centre, to) - bearingOf(centre, place)), index);
  // A size too small to see has its knob further out, and changes in proportion.
  const arm = minus(place, centre);
  const ratio = dot(minus(to, centre), arm) / dot(arm, arm);
  const size =
    value > 0
      ? value * Math.max(ratio, 0.05)
      : Math.max(ratio - 1, 0) * distance(place, centre) * (knob.role === 'width' ? 2 : 1);
  return withKnob(recipe, figure, knob, Number(size.toPrecision(fineness < 1 || size > 100 ? 3 : 2)), index);
}

/**
 * The recipe after an arrow key, whose `arrow` is a step on the screen. A position goes the way of the compass that
 * looks most like it, and a number grows to the right and upward. `share` is of the usual step.
 */
export function nudged(recipe: Recipe, handle: Handle, lens: Lens, arrow: Point, share: number): Recipe | undefined {
  const { figure, knob, place, index, kind } = handle;
  const sign = arrow.x - arrow.y;
  if (kind === 'height' || kind === 'heights') return stepped(recipe, handle, lens, sign * share);
  if (knob && kind === 'turn')
    return withKnob(recipe, figure, knob, (knob.value ?? 0) + sign * Math.ceil(KEY_DEGREES * share), index);
  const step = roundStep(KEY_PIXELS * lens.pixelAt(place).across);
  if (knob) {
    const change = share * (knob.value ? roundStep(knob.value / 10) : step);
    return withKnob(recipe, figure, knob, roundedTo((knob.value ?? 0) + sign * change, change), index);
  }
  const seen = lens.toScreen(place);
  const right = seen && lens.pickLevel(plus(seen, { x: 1, y: 0 }), place.height);
  if (!right) return undefined;
  const quarters = Math.round(bearingOf(place, right) / 90) - 1;
  const [cos, sin] = [Math.cos, Math.sin].map((of) => Math.round(of((quarters * Math.PI) / 2)) * step * share);
  return moved(recipe, handle, { x: cos * arrow.x - sin * arrow.y, y: sin * arrow.x + cos * arrow.y });
}

/** The recipe with a height changed by so many steps of a key. */
export function stepped(recipe: Recipe, handle: Handle, lens: Lens, steps: number): Recipe | undefined {
  const step = roundStep(2 * lens.pixelAt(handle.place).up);
  return raised(recipe, handle, lens, steps * step, Math.abs(steps) * step);
}

/** Changes the height of the handle's point, or else of the figure, or else of all its points. */
function raised(recipe: Recipe, handle: Handle, lens: Lens, by: number, step: number): Recipe | undefined {
  const { figure, index } = handle;
  const heightIn = (knobs: Knob[] = []): Knob | undefined =>
    knobs.find((knob) => (handle.knob?.role === 'height' ? knob.name === handle.knob.name : knob.role === 'height'));
  const own = index === undefined ? undefined : heightIn(figure.points[index]?.knobs);
  const knob = own ?? heightIn(figure.knobs);
  if (knob) {
    const value = knob.value ?? lens.groundAt(own ? handle.place : meanOf(figure.points));
    return withKnob(recipe, figure, knob, roundedTo(value + by, step), own && index);
  }
  const each = heightIn(figure.points[0].knobs);
  return each && withPointsRaised(recipe, figure, each, roundedTo(by, step));
}

function moved(recipe: Recipe, { kind, figure, index = 0 }: Handle, by: Point): Recipe | undefined {
  if (kind === 'whole') return withFigureMoved(recipe, figure, by);
  return kind === 'point' ? withPointAt(recipe, figure, index, plus(figure.points[index], by)) : undefined;
}

/** Follows the land under the pointer, or a level where the land would make the handle jump. */
function shiftOnMap({ place, at, figure, kind }: Handle, lens: Lens, by: Point): Point | undefined {
  const seen = lens.pickNear(at);
  const inSight = seen && distance(seen, place) < HIDDEN_PIXELS * lens.pixelAt(place).across;
  const overLand = inSight && (kind === 'point' ? !carriesGround(figure) : kind !== 'whole');
  const [from, to] = [at, plus(at, by)].map((pixel) =>
    overLand ? lens.pickNear(pixel) : lens.pickLevel(pixel, place.height),
  );
  return from && to && minus(to, from);
}
