// The brush of a painted mask. It has no place in the toolbar: the term's Paint button takes it up.
import { Brush } from 'lucide';
import { type PaintStroke, paintParams } from '../../layers/masks/painted.ts';
import type { Recipe } from '../../recipe/schema.ts';
import type { Place } from '../../scene/world.ts';
import type { MaskHost } from '../panel/mask-editor.ts';
import { type Path, positionOn, valueIn, withValue } from '../state/edits.ts';
import { pathToTerm } from '../state/mask-edits.ts';
import type { Editable } from '../state/store.ts';
import { POINT_GAP } from './sculpt-tool.ts';
import { defineTool, type Painting } from './tool.ts';
import type { Toolbox } from './toolbox.ts';

const { path: pathParam, ...params } = paintParams;

export function offerMaskBrush(editor: MaskHost, toolbox: Toolbox): void {
  const { store } = editor;
  const brush = defineTool({
    name: 'Paint the mask',
    icon: Brush,
    key: '',
    hint: 'Drag to paint the mask. Right-drag moves the camera.',
    touchHint: 'Drag to paint the mask. Two fingers move the camera.',
    params,
    reach: ({ radius, brush }) => ({ radius, colour: brush === 'erase' ? '#ff8a7a' : '#ffffff' }),
    paint: (settings) =>
      startPainting(store, [...pathToTerm(store.recipe, editor.place ?? [], editor.painted ?? 0), 'strokes'], settings),
  });
  editor.onPaint(() => {
    const isWanted = editor.painted !== undefined;
    if (isWanted !== (toolbox.tool === brush)) toolbox.choose(isWanted ? brush : undefined);
  });
  toolbox.onChoose(() => {
    if (toolbox.tool !== brush) editor.paint(undefined);
  });
}

/** One undo step, and a stroke for each time that the brush comes down. */
function startPainting(store: Editable, strokes: Path, settings: Omit<PaintStroke, 'path'>): Painting {
  const before = store.recipe;
  let [underStroke, painted]: Recipe[] = [before, before];
  let path: number[] = [];
  const lift = (): void => {
    [underStroke, path] = [painted, []];
  };
  const extend = (place: Place): void => {
    const { x, y } = positionOn(before, place);
    const [lastX = Infinity, lastY = 0] = path.slice(-2);
    if (Math.hypot(x - lastX, y - lastY) < POINT_GAP * settings.radius) return;
    if (path.length === 2 * pathParam.maxPoints) lift();
    path = [...path, x, y];
    const earlier = valueIn(underStroke, strokes) as PaintStroke[];
    painted = withValue(underStroke, strokes, [...earlier, { ...settings, path }]);
    store.drag(painted);
  };
  return {
    width: 2 * settings.radius,
    extend,
    lift,
    finish: () => store.endDrag(),
    cancel: () => store.commit(before),
  };
}
