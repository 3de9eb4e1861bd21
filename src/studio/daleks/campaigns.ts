// The ways back to a saved campaign: a notice, and a dialog that lists them all.
import { Trash2 } from 'lucide';
import { buttonRow, openDialog } from '../dialogs/dialog.ts';
import { askToDelete } from '../dialogs/questions.ts';
import { button, el, iconButton } from '../page/dom.ts';
import { clearMessages, tell } from '../page/notices.ts';
import { count } from './narration.ts';
import type { Saved } from './saves.ts';

interface CampaignsListener {
  resume(campaign: Saved): void;
  delete(campaign: Saved): void;
  start(): void;
}

function progressInWords({ deal, match: { game } }: Saved): string {
  return `level ${deal.level}${game.status === 'won' ? ' won' : ''}, ${count(game.score, 'point')}`;
}

export function offerCampaign(campaign: Saved, resume: () => void): void {
  const accept = (): void => {
    clearMessages();
    resume();
  };
  tell(
    `Your campaign (${progressInWords(campaign)}) is under Saved games.`,
    button('Continue it here', accept, { className: 'filled' }),
  );
}

export function showCampaigns(campaigns: Saved[], openId: string, listener: CampaignsListener): void {
  const closing = (action: () => void) => (): void => {
    dialog.close();
    clearMessages();
    action();
  };
  const rows = campaigns.map((campaign) => {
    const title = `${campaign.terrainName || 'Unnamed terrain'}: ${progressInWords(campaign)}`;
    const row = el('li', {}, el('span', {}, title));
    const resume = closing(() => listener.resume(campaign));
    const remove = (): void =>
      askToDelete(
        title,
        () => {
          listener.delete(campaign);
          row.remove();
          start.focus();
        },
        'campaign',
      );
    if (campaign.id === openId) row.append(el('span', { className: 'quiet' }, 'Playing now'));
    else row.append(button('Continue', resume, { className: 'filled' }), iconButton('Delete', Trash2, remove));
    return row;
  });
  const start = button('New campaign', closing(listener.start), { className: 'primary' });
  const dialog = openDialog('Saved campaigns', [
    el('ul', { id: 'campaigns' }, ...rows),
    el(
      'p',
      { className: 'quiet' },
      'A campaign is kept from its first move. Continued on other land, it keeps its level, score and gadgets, and the level is dealt again.',
    ),
    buttonRow(start),
  ]);
}
