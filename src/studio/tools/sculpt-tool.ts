import { Brush } from 'lucide';
import { type Stroke, strokeParams } from '../../layers/sculpt.ts';
import { share, type ValuesOf } from '../../params/params.ts';
import type { Recipe } from '../../recipe/schema.ts';
import type { Place } from '../../scene/world.ts';
import { tidy } from '../../terrain/digits.ts';
import { positionOn, withEntry } from '../state/edits.ts';
import type { Studio } from '../studio.ts';
import { defineTool, type Painting, type Tool } from './tool.ts';

/** Points are this share of the radius apart: close enough to look smooth, and few enough to keep links short. */
export const POINT_GAP = 0.25;

const { brush, radius, pressure, core, height } = strokeParams;
/** Flatten has a pressure of its own, as it is of little use at less than the full one. */
const flattening = {
  strength: share(1, 'How much of the relief is levelled.'),
  core: { ...core, default: 0.6, optional: false },
  height,
};
const params = { brush, radius, pressure, ...flattening };

type Settings = Omit<Stroke, 'path'>;

export function sculptTool(studio: Studio): Tool {
  return defineTool({
    name: 'Sculpt',
    icon: Brush,
    key: 'B',
    hint: 'Drag to paint. Right-drag moves the camera.',
    touchHint: 'Drag to paint. Two fingers move the camera.',
    params,
    unused: ({ brush }) => (brush === 'flatten' ? ['pressure'] : Object.keys(flattening)),
    reach: ({ radius }) => ({ radius, colour: '#ffffff' }),
    paint: (values) => startPainting(studio, settingsOf(values)),
  });
}

function settingsOf({ brush, radius, pressure, strength, ...level }: ValuesOf<typeof params>): Settings {
  return brush === 'flatten' ? { brush, radius, pressure: strength, ...level } : { brush, radius, pressure };
}

/** One undo step, and a stroke for each time that the brush comes down. */
function startPainting({ store, panel }: Studio, chosen: Settings): Painting {
  const before = store.recipe;
  let [settings, path]: [Settings, number[]] = [chosen, []];
  let [underStroke, painted]: Recipe[] = [before, before];
  let first: Place | undefined;
  const lift = (): void => {
    [underStroke, path] = [painted, []];
    // Flatten goes on at the level at which it began.
    if (first && settings.brush === 'flatten')
      settings = { ...settings, height: settings.height ?? tidy(first.height) };
  };
  const extend = (place: Place): void => {
    const { x, y } = positionOn(before, place);
    const [lastX = Infinity, lastY = 0] = path.slice(-2);
    if (Math.hypot(x - lastX, y - lastY) < POINT_GAP * settings.radius) return;
    if (path.length === 2 * strokeParams.path.maxPoints) lift();
    first ??= place;
    path = [...path, x, y];
    painted = withEntry(underStroke, { type: 'sculpt' }, 'strokes', { ...settings, path });
    panel.layers.selected = [painted.layers.length - 1];
    store.drag(painted);
  };
  const width = 2 * chosen.radius;
  return { width, extend, lift, finish: () => store.endDrag(), cancel: () => store.commit(before) };
}
