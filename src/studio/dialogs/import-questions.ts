import type { Reframed } from '../../recipe/reframe.ts';
import { el } from '../page/dom.ts';
import { titleOfLayer } from '../page/studio-words.ts';
import { sendButton } from './form.ts';
import { ask } from './questions.ts';

export function askForFiles(name: string, onYes: () => void): void {
  const text =
    ', but not the files themselves. Choose them to crop the ground or read it in another way. Your layers stay.';
  const question = el('p', {}, 'A project keeps the heights that it took from ', el('strong', {}, name), text);
  ask('Choose the files again', question, sendButton('Choose files…'), onYes);
}

/** Undefined if the user goes back to the box. */
export function askAboutCut(cut: Reframed['cut']): Promise<'cut' | 'stretch' | undefined> {
  const names = cut.map((each) => ('type' in each ? titleOfLayer(each) : each.name));
  const question = el(
    'div',
    {},
    el('p', {}, 'Wholly or partly outside the box: ', el('strong', {}, [...new Set(names)].join(', ')), '.'),
    el(
      'p',
      {},
      el('strong', {}, 'Cut'),
      ' keeps everything on its ground. Lines and outlines end at the edge, points beyond it are removed, and a landform or stamp beyond it is muted.',
    ),
    el(
      'p',
      {},
      el('strong', {}, 'Move'),
      ' keeps everything whole and where it is on the map, so it comes to lie on other ground. Undo takes either back.',
    ),
  );
  return new Promise((resolve) => {
    const dialog = ask('Cut at the new edge?', question, sendButton('Cut'), () => resolve('cut'), {
      Move: () => resolve('stretch'),
    });
    dialog.addEventListener('close', () => resolve(undefined));
  });
}
