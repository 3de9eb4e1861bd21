// Keys are known by their place on the keyboard, so that neither Caps Lock nor the layout matters.
import type { Step } from '../../daleks/game.ts';

export const COMPASS = ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'] as const;

export type Command =
  | 'restart'
  | 'jump'
  | 'screwdriver'
  | 'meteor'
  | 'undo'
  | 'redo'
  | 'hint'
  | 'lastStand'
  | 'next'
  | 'confirm'
  | 'cancel';

/** As seen on the screen: `n` is up. */
const STEP_KEYS: Record<Step, string[]> = {
  nw: ['KeyQ', 'Numpad7', 'Home'],
  n: ['KeyW', 'Numpad8', 'ArrowUp'],
  ne: ['KeyE', 'Numpad9', 'PageUp'],
  w: ['KeyA', 'Numpad4', 'ArrowLeft'],
  stay: ['KeyS', 'Numpad5', 'Space'],
  e: ['KeyD', 'Numpad6', 'ArrowRight'],
  sw: ['KeyZ', 'Numpad1', 'End'],
  s: ['KeyX', 'Numpad2', 'ArrowDown'],
  se: ['KeyC', 'Numpad3', 'PageDown'],
};

const COMMAND_KEYS: Record<string, Command> = {
  Digit1: 'restart',
  Digit2: 'jump',
  Digit3: 'screwdriver',
  Digit4: 'meteor',
  KeyU: 'undo',
  Backspace: 'undo',
  KeyH: 'hint',
  KeyL: 'lastStand',
  KeyN: 'next',
  Enter: 'confirm',
  NumpadEnter: 'confirm',
  Escape: 'cancel',
};

/** The controls that need a key for themselves while they have the focus. */
const OWN_KEYS: Record<string, string> = {
  Enter: 'button, select, summary, a',
  NumpadEnter: 'button, select, summary, a',
  Space: 'button, select, summary, input',
};

/** The steps in reading order, each with the letter on its key. */
export const PAD = Object.entries(STEP_KEYS).map(([step, [code]]) => ({ step: step as Step, letter: code.slice(3) }));

/** A claim on the keys, for `claimKeys`. */
export function gameKeys(
  onStep: (step: Step) => void,
  onCommand: (command: Command) => void,
): (event: KeyboardEvent) => boolean {
  return ({ code, target, repeat }) => {
    if (target instanceof Element && target.matches(OWN_KEYS[code] ?? ':not(*)')) return false;
    const step = PAD.find(({ step }) => STEP_KEYS[step].includes(code))?.step;
    const command = COMMAND_KEYS[code];
    if (step) onStep(step);
    // A held key keeps walking or undoing, but spends only one charge.
    else if (command && (!repeat || command === 'undo')) onCommand(command);
    return step !== undefined || command !== undefined;
  };
}

/** The step on the board for one on the screen, when the screen's top points `heading` eighths of a turn from north. */
export function turned(step: Step, heading: number): Step {
  return step === 'stay' ? step : COMPASS[(COMPASS.indexOf(step) + heading + 8) % 8];
}
