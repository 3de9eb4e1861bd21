import {
  Download,
  Ellipsis,
  FilePlus,
  FileText,
  FlaskConical,
  FolderOpen,
  Images,
  Keyboard,
  LayoutGrid,
  Link,
  Package,
  Redo2,
  Undo2,
} from 'lucide';
import { showDescription } from '../dialogs/describe.ts';
import { openDialog, tile, tiles } from '../dialogs/dialog.ts';
import { showGallery } from '../dialogs/gallery.ts';
import { showMyTerrains } from '../dialogs/my-terrains.ts';
import { showShare } from '../dialogs/share.ts';
import { startingRecipe } from '../state/starting-values.ts';
import type { Studio } from '../studio.ts';
import { download } from '../work/files.ts';
import { asNewTerrain } from '../work/opening.ts';
import { button, el, find } from './dom.ts';
import { pickFile } from './file-drop.ts';
import { attempt, tell } from './notices.ts';
import {
  addShortcuts,
  REDO_KEYS,
  refreshShortcutButtons,
  shortcutButton,
  showShortcuts,
  UNDO_KEYS,
} from './shortcuts.ts';

export function fillTopBar({ store, feed, autosave }: Studio): void {
  const downloadPng = (): void => void attempt(() => download(store.recipe, { format: 'png', bits: 16 }));
  const exportAs = (): void =>
    void attempt(async () =>
      (await import('../dialogs/export.ts')).showExport(
        store.recipe,
        feed.state === 'ready' && !feed.solo ? feed.shown?.surface.range : undefined,
      ),
    );
  const startAfresh = (): void => {
    const kept = autosave.holdsWork ? ' Your last terrain is in My terrains.' : '';
    store.commit(startingRecipe(), 'open');
    tell(`Draw a ridge, add a layer, or sculpt the ground.${kept}`);
  };
  const myTerrains = button('My terrains', () => showMyTerrains(store, autosave), {
    icon: Images,
    tip: 'The terrains that are saved in this browser',
  });
  const lab = button('Meteor Lab', () => attempt(async () => (await import('../lab/lab.ts')).openLab()), {
    icon: FlaskConical,
    tip: 'The classic crater and flood rules on an 8 × 8 map',
    className: 'for-wide',
  });
  const describe = button('Describe', () => showDescription(store.recipe), {
    icon: FileText,
    tip: 'The recipe in words',
    className: 'for-wide',
  });
  find('#bar-actions').append(
    button('New', startAfresh, { icon: FilePlus, tip: 'Start a terrain from a gentle plain' }),
    myTerrains,
    button('Presets', () => showGallery(store, autosave), {
      icon: LayoutGrid,
      tip: 'Presets and your recent terrains',
    }),
    button('Open', () => pickFile(asNewTerrain(store)), {
      icon: FolderOpen,
      tip: 'Open a heightmap, a recipe or a project. You can also drop it on the page.',
    }),
    lab,
    shortcutButton('Undo', Undo2, UNDO_KEYS),
    shortcutButton('Redo', Redo2, REDO_KEYS),
    el('span', { className: 'spacer' }),
    button('Keyboard shortcuts', showShortcuts, {
      icon: Keyboard,
      iconOnly: true,
      tip: 'Keyboard shortcuts (?)',
      className: 'for-wide',
    }),
    describe,
    button('More', () => showMore([lab, describe]), { icon: Ellipsis, className: 'for-narrow' }),
    button('Share', () => showShare(store.recipe), { icon: Link, tip: 'A link that opens this terrain' }),
    button('Export', exportAs, { icon: Package, tip: 'For a game engine, or as other formats, meshes and maps' }),
    button('Download PNG', downloadPng, { icon: Download, className: 'primary', tip: 'A 16-bit greyscale heightmap' }),
  );
  addShortcuts(
    { keys: UNDO_KEYS, does: 'Undo', run: () => store.undo(), isEnabled: () => store.canUndo },
    { keys: REDO_KEYS, does: 'Redo', run: () => store.redo(), isEnabled: () => store.canRedo },
    { keys: ['Ctrl+O'], does: 'Open a file', run: () => pickFile(asNewTerrain(store)) },
    { keys: ['Ctrl+S'], does: 'Download PNG', run: downloadPng },
    { keys: ['Ctrl+E'], does: 'Export', run: exportAs },
  );
  const update = (): void => {
    refreshShortcutButtons();
    myTerrains.classList.toggle('needs-attention', autosave.unsaved.length > 0);
    document.title = [store.recipe.name, 'Meteor Garden'].filter(Boolean).join(' · ');
  };
  store.subscribe(update);
  autosave.subscribe(update);
  update();
}

/** Offers the buttons for which a narrow bar has no room. */
function showMore(buttons: HTMLButtonElement[]): void {
  openDialog('More', [tiles(buttons.map((hidden) => tile(hidden.textContent, hidden.title, () => hidden.click())))]);
}
