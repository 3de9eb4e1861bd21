import { RotateCcw } from 'lucide';
import { DRAWN_RATES, MAX_POWER, MAX_RATE } from '../../craters/classic.ts';
import { createLab, flood, formatMap, rateSource, type Square, strike, WATER_MARK } from '../../lab/lab.ts';
import { buttonRow, copyButton, openDialog } from '../dialogs/dialog.ts';
import { button, el } from '../page/dom.ts';
import { createBoard } from './board.ts';
import './lab.css';

const STEP_MS = 90;
const RULES = {
  Strike: 'A meteor digs 10 m for each unit of power. Each square away is shallower by the rate.',
  Flood: 'Water moves north, south, east and west to every square that is no higher.',
};
type Mode = keyof typeof RULES;

// Kept while the page is open, so that closing the dialog loses no map.
let lab = createLab();

export function openLab(): void {
  const randomRate = rateSource(Date.now());
  const board = createBoard(act);
  const power = numberField({ value: '6', required: true, max: String(MAX_POWER) });
  const rate = numberField({ min: '1', max: String(MAX_RATE), placeholder: `Random, ${DRAWN_RATES.join(' to ')}` });
  const rule = el('p', { className: 'quiet' });
  const message = el('p', { className: 'lab-message', role: 'status' }, 'Choose a block.');
  const text = el('pre', { tabIndex: 0, role: 'region', ariaLabel: 'Text map' });
  const modeButtons = (Object.keys(RULES) as Mode[]).map((name) => button(name, () => setMode(name)));
  let mode: Mode;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function setMode(chosen: Mode): void {
    mode = chosen;
    for (const element of modeButtons) element.ariaPressed = String(element.textContent === mode);
    power.disabled = rate.disabled = mode === 'Flood';
    rule.textContent = RULES[mode];
  }

  /** The lab is up to date at once. Only the board lags, by the squares in `pending`, which it wets one by one. */
  function show(pending: Square[] = [], front?: Square): void {
    clearTimeout(timer);
    const wet = structuredClone(lab.wet);
    for (const [row, column] of pending) wet[row][column] = false;
    board.draw({ ground: lab.ground, wet }, front);
    text.textContent = formatMap(lab);
    if (front) timer = setTimeout(() => show(pending.slice(1), pending[0]), STEP_MS);
  }

  function act(square: Square): void {
    const reached: Square[] = [];
    if (mode === 'Flood') message.textContent = flood(lab, square, (...wetted) => reached.push(wetted));
    else if (power.reportValidity() && rate.reportValidity()) {
      message.textContent = strike(lab, square, power.valueAsNumber, rate.valueAsNumber || randomRate());
    }
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) show();
    else show(reached.slice(1), reached[0]);
  }

  function reset(): void {
    lab = createLab();
    message.textContent = 'The map is flat again.';
    show();
  }

  const controls = el(
    'div',
    { className: 'lab-controls' },
    el('div', { className: 'lab-modes', role: 'group', ariaLabel: 'What a block does' }, ...modeButtons),
    el('div', { className: 'lab-fields' }, el('label', {}, 'Power', power), el('label', {}, 'Rate', rate)),
    rule,
  );
  const output = el(
    'div',
    { className: 'lab-output' },
    el('h3', {}, `Text map (${WATER_MARK} is water)`),
    text,
    buttonRow(
      button('Reset', reset, { icon: RotateCcw, className: 'filled' }),
      copyButton('Copy map', () => formatMap(lab)),
    ),
  );
  setMode('Strike');
  show();
  const dialog = openDialog('Meteor Lab', [controls, board.element, message, output], 'broad lab');
  dialog.addEventListener('close', () => clearTimeout(timer));
}

function numberField(properties: Partial<HTMLInputElement>): HTMLInputElement {
  return el('input', { type: 'number', className: 'field', ...properties });
}
