import { LAB_SIZE, type Lab, type Square } from '../../lab/lab.ts';
import { el } from '../page/dom.ts';

const MOVES: Record<string, Square> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** Metres at which a block is fully sunk, until the map has deeper ones. */
const USUAL_DEPTH = 60;
const INDICES = [...Array(LAB_SIZE).keys()];

export interface Board {
  element: HTMLElement;
  /** `front` is the square that the water has just reached. */
  draw(lab: Lab, front?: Square): void;
}

/** The lab's blocks. They are one stop for Tab, and the arrow keys move among them. */
export function createBoard(onChoose: (square: Square) => void): Board {
  const blocks = INDICES.map((row) => INDICES.map((column) => createBlock([row, column])));
  blocks[0][0].tabIndex = 0;

  function createBlock([row, column]: Square): HTMLButtonElement {
    const block = el('button', { type: 'button', className: 'lab-block', tabIndex: -1 }, el('span'));
    block.addEventListener('click', () => onChoose([row, column]));
    block.addEventListener('focus', () => {
      for (const other of blocks.flat()) other.tabIndex = other === block ? 0 : -1;
    });
    block.addEventListener('keydown', (event) => {
      const move = MOVES[event.key];
      if (!move) return;
      event.preventDefault();
      blocks[row + move[0]]?.[column + move[1]]?.focus();
    });
    return block;
  }

  function draw({ ground, wet }: Lab, front?: Square): void {
    const deepest = Math.max(USUAL_DEPTH, -Math.min(...ground.flat()));
    for (const [row, levels] of ground.entries()) {
      for (const [column, level] of levels.entries()) {
        const block = blocks[row][column];
        block.children[0].textContent = String(level);
        block.ariaLabel = `Row ${row}, column ${column}: ${level} m${wet[row][column] ? ', flooded' : ''}`;
        block.style.setProperty('--depth', String(-level / deepest));
        block.style.setProperty('--digits', String(String(level).length));
        block.classList.toggle('dug', level < 0);
        block.classList.toggle('wet', wet[row][column]);
        block.classList.toggle('front', front?.[0] === row && front[1] === column);
      }
    }
  }

  const label = (text: number | string): HTMLElement =>
    el('span', { className: 'lab-label', ariaHidden: 'true' }, String(text));
  const element = el(
    'div',
    { className: 'lab-board', role: 'group', ariaLabel: 'Map' },
    label(''),
    ...INDICES.map(label),
    ...blocks.flatMap((row, index) => [label(index), ...row]),
  );
  return { element, draw };
}
