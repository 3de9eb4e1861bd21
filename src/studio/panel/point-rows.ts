// The points of a line or a polygon, one to a row.
import type { GUI } from 'lil-gui';
import { Plus, Trash2 } from 'lucide';
import { faultOf, type Shape } from '../../params/outline.ts';
import { type ListParam, labelOf } from '../../params/params.ts';
import { parseParams } from '../../params/parse.ts';
import { button, el, iconButton } from '../page/dom.ts';
import { attempt } from '../page/notices.ts';
import { type Path, valueIn, withValue } from '../state/edits.ts';
import { type Point, startingFigure, withPointAfter } from '../state/figures.ts';
import type { Editable } from '../state/store.ts';
import { addControl, type Binding } from './controls.ts';

const ROWS_AT_ONCE = 40;
const FEWEST = { line: 2, polygon: 3 };

export function addPointRows(gui: GUI, store: Editable, path: Path, { item, help }: ListParam, shape: Shape): void {
  const stored = (): Point[] => (valueIn(store.recipe, path) as Point[] | undefined) ?? [];
  const count = stored().length;
  const holder = gui.addFolder(`${labelOf(String(path.at(-1)))} (${count})`);
  holder.$title.title = help;
  holder.domElement.dataset.place = 'points';
  holder.domElement.classList.add('points');
  const replace = (points: object[]): void => void attempt(() => store.commit(withValue(store.recipe, path, points)));
  if (count === 0) {
    const start = (): void => replace(startingFigure(store.recipe, shape).map((point) => parseParams(item, point, '')));
    const hint = el('p', { className: 'hint' }, 'Draw it on the land, or start from a ready one.');
    holder.$children.append(hint, button(`Add a ${shape}`, start, { icon: Plus, className: 'wide' }));
    return;
  }

  // A polygon that is retyped corner by corner may cross itself on the way. What was typed waits in the rows meanwhile.
  let waiting: { points: Point[]; over: Point[] } | undefined;
  const typed = (): Point[] => (waiting?.over === stored() ? waiting.points : stored());
  const remark = el('p', { className: 'hint waiting', role: 'status' });
  const explain = (): void => {
    const fault = typed() !== stored() && faultOf(shape, typed());
    const words = fault ? `Not applied yet: this ${shape} ${fault}.` : '';
    if (remark.textContent !== words) remark.textContent = words;
  };
  const bindingOf = (index: number, name: string): Binding => {
    const edited = (value: unknown) => {
      const { [name]: _, ...others } = typed()[index];
      const points = typed().with(
        index,
        (value === undefined ? others : { ...typed()[index], [name]: value }) as Point,
      );
      if (faultOf(shape, points)) waiting = { points, over: stored() };
      explain();
      return withValue(store.recipe, path, points);
    };
    return {
      get: () => typed()[index]?.[name],
      set: (value) => store.commit(edited(value)),
      drag: (value) => store.drag(edited(value)),
      endDrag: () => store.endDrag(),
    };
  };

  const addRow = (index: number): void => {
    const row = holder.addFolder(`Point ${index + 1}`);
    row.domElement.dataset.place = `point ${index + 1}`;
    row.$children.classList.add('point-row');
    row.$children.append(el('span', {}, String(index + 1)));
    for (const [name, param] of Object.entries(item)) {
      const typedOnly = { ...param, slider: [-Infinity, Infinity] as const };
      addControl(row, name, typedOnly, bindingOf(index, name)).name(`${labelOf(name)} of point ${index + 1}`);
    }
    const add = iconButton(`Add a point after point ${index + 1}`, Plus, () =>
      replace(withPointAfter(store.recipe, shape, typed(), index)),
    );
    const remove = iconButton(`Remove point ${index + 1}`, Trash2, () => replace(typed().toSpliced(index, 1)));
    remove.dataset.place = 'remove';
    remove.disabled = count <= FEWEST[shape];
    row.$children.append(add, remove);
  };
  let shown = 0;
  const more = button('Show more', () => addSome(), { className: 'wide' });
  const addSome = (): void => {
    for (const last = Math.min(count, shown + ROWS_AT_ONCE); shown < last; shown++) addRow(shown);
    holder.$children.append(more, remark);
    if (shown === count) more.remove();
  };
  const headings = Object.entries(item).map(([name, param]) =>
    el('b', { title: param.help }, labelOf(name), 'unit' in param && param.unit ? ` (${param.unit})` : ''),
  );
  holder.$children.append(el('div', { className: 'point-row headings', ariaHidden: 'true' }, el('span'), ...headings));
  addSome();
  // The panel redraws its controllers after every edit.
  const [first] = holder.controllersRecursive();
  const showValue = first.updateDisplay;
  first.updateDisplay = () => {
    explain();
    return showValue.call(first);
  };
}
