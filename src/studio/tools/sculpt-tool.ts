import { Brush } from 'lucide';
import { strokeParams } from '../../layers/sculpt.ts';
import type { Place } from '../../scene/world.ts';
import { positionOn, withEntry } from '../state/edits.ts';
import type { Studio } from '../studio.ts';
import { defineTool, type Tool } from './tool.ts';

/** Points are this share of the radius apart: close enough to look smooth, and few enough to keep links short. */
const POINT_GAP = 0.25;

export function sculptTool({ store, panel }: Studio): Tool {
  const { path: pathParam, ...params } = strokeParams;
  return defineTool({
    name: 'Sculpt',
    icon: Brush,
    key: 'B',
    hint: 'Drag to paint. Right-drag moves the camera.',
    touchHint: 'Drag to paint. Two fingers move the camera.',
    params,
    reach: ({ radius }) => ({ radius, colour: '#ffffff' }),
    paint(values) {
      const before = store.recipe;
      const path: number[] = [];
      const extend = (place: Place): void => {
        const { x, y } = positionOn(before, place);
        const [lastX = Infinity, lastY = 0] = path.slice(-2);
        if (Math.hypot(x - lastX, y - lastY) < POINT_GAP * values.radius || path.length >= 2 * pathParam.maxPoints)
          return;
        path.push(x, y);
        const recipe = withEntry(before, { type: 'sculpt' }, 'strokes', { ...values, path: [...path] });
        panel.layers.selected = recipe.layers.length - 1;
        store.drag(recipe);
      };
      return { extend, finish: () => store.endDrag(), cancel: () => store.commit(before) };
    },
  });
}
