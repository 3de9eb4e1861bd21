import GUI from 'lil-gui';
import { classicParams } from '../../daleks/deal.ts';
import { parseParams } from '../../params/parse.ts';
import { el } from '../page/dom.ts';
import { addControl } from '../panel/controls.ts';
import { boardParams, type Deal, dealParams } from './deal.ts';

export interface SettingsListener {
  deal(): Deal;
  /** Shows a deal's board while a slider is on its way. */
  preview(deal: Deal): void;
  change(deal: Deal): void;
}

/** The deal's sliders. Returns a function that brings them up to date. */
export function addSettings(container: HTMLElement, listener: SettingsListener): () => void {
  const gui = new GUI({ container, title: 'Game' });
  const folder = gui.addFolder('Game settings').close();
  let dragged: Deal | undefined;
  const withValue = (name: string, value: unknown): Deal =>
    parseParams(dealParams, { ...listener.deal(), [name]: value }, '');

  folder.$children.append(
    el(
      'p',
      { className: 'hint' },
      'Moving the board keeps a classic game, and a level that is won stays won. Any other change deals again.',
    ),
  );
  const controllers = Object.entries({ ...classicParams, ...boardParams }).map(([name, param]) =>
    addControl(folder, name, param, {
      get: () => (dragged ?? listener.deal())[name as keyof Deal],
      set: (value) => listener.change(withValue(name, value)),
      drag(value) {
        dragged = withValue(name, value);
        listener.preview(dragged);
      },
      endDrag() {
        const deal = dragged;
        dragged = undefined;
        if (deal) listener.change(deal);
      },
    }),
  );
  return () => {
    for (const controller of controllers) {
      const classicOnly = ['size', 'rocks', 'daleks'].includes(String(controller.domElement.dataset.name));
      controller.show(!classicOnly || listener.deal().game === 'classic').updateDisplay();
    }
  };
}
