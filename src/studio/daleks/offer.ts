// The "Play Daleks" button. The game itself loads when it is first wanted.
import { Gamepad2 } from 'lucide';
import { button, find } from '../page/dom.ts';
import { attempt, clearMessages, tellError } from '../page/notices.ts';
import { gameFields } from '../state/address.ts';
import type { Studio } from '../studio.ts';
import type { Toolbox } from '../tools/toolbox.ts';
import type { Play } from './play.ts';

export function offerDaleks(studio: Studio, toolbox: Toolbox): void {
  let play: Promise<Play> | undefined;
  const start = (fields?: URLSearchParams): Promise<void> =>
    attempt(async () => {
      const { stage } = studio;
      if (!stage) return tellError('Daleks is played in the 3D view, which needs WebGL 2.');
      play ??= import('./play.ts').then(({ Play }) => new Play(studio, stage, toolbox));
      await (await play).open(fields);
    });
  const startOnClearView = (): Promise<void> => {
    clearMessages();
    return start();
  };
  const followLink = async (): Promise<void> => {
    if (gameFields().has('game')) await start(gameFields());
    else (await play)?.close();
  };

  find('#tools .cluster').append(
    button('Play Daleks', startOnClearView, {
      icon: Gamepad2,
      className: 'set-apart',
      tip: 'Outwit the Daleks on this landscape',
    }),
  );
  window.addEventListener('hashchange', followLink);
  void followLink();
}
