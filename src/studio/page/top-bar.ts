import {
  Download,
  FileText,
  FlaskConical,
  FolderOpen,
  Keyboard,
  LayoutGrid,
  Link,
  Package,
  Redo2,
  Undo2,
} from 'lucide';
import { showDescription } from '../dialogs/describe.ts';
import { showGallery } from '../dialogs/gallery.ts';
import { showShare } from '../dialogs/share.ts';
import type { Studio } from '../studio.ts';
import { download } from '../work/files.ts';
import { asNewTerrain } from '../work/opening.ts';
import { button, el, find, iconButton } from './dom.ts';
import { pickFile } from './file-drop.ts';
import { attempt } from './notices.ts';
import { addShortcuts, showShortcuts } from './shortcuts.ts';

export function fillTopBar({ store, feed, autosave }: Studio): void {
  const undo = iconButton('Undo', Undo2, () => store.undo(), 'Undo (Ctrl+Z)');
  const redo = iconButton('Redo', Redo2, () => store.redo(), 'Redo (Ctrl+Shift+Z)');
  const downloadPng = (): void => void attempt(() => download(store.recipe, { format: 'png', bits: 16 }));
  const exportAs = (): void =>
    void attempt(async () =>
      (await import('../dialogs/export.ts')).showExport(store.recipe, feed.shown?.surface.range),
    );
  find('#bar-actions').append(
    button('Presets', () => showGallery(store, autosave), {
      icon: LayoutGrid,
      tip: 'Presets and your recent terrains',
    }),
    button('Open', () => pickFile(asNewTerrain(store)), {
      icon: FolderOpen,
      tip: 'Open a heightmap, a recipe or a project. You can also drop it on the page.',
    }),
    button('Meteor Lab', () => attempt(async () => (await import('../lab/lab.ts')).openLab()), {
      icon: FlaskConical,
      tip: 'The classic crater and flood rules on an 8 × 8 map',
    }),
    undo,
    redo,
    el('span', { className: 'spacer' }),
    button('Keyboard shortcuts', showShortcuts, {
      icon: Keyboard,
      iconOnly: true,
      tip: 'Keyboard shortcuts (?)',
      className: 'for-keyboard',
    }),
    button('Describe', () => showDescription(store.recipe), { icon: FileText, tip: 'The recipe in words' }),
    button('Share', () => showShare(store.recipe), { icon: Link, tip: 'A link that opens this terrain' }),
    button('Export', exportAs, { icon: Package, tip: 'For a game engine, or as other formats, meshes and maps' }),
    button('Download PNG', downloadPng, { icon: Download, className: 'primary', tip: 'A 16-bit greyscale heightmap' }),
  );
  addShortcuts(
    { keys: ['Ctrl+Z'], does: 'Undo', run: () => store.undo() },
    { keys: ['Ctrl+Shift+Z', 'Ctrl+Y'], does: 'Redo', run: () => store.redo() },
    { keys: ['Ctrl+O'], does: 'Open a file', run: () => pickFile(asNewTerrain(store)) },
    { keys: ['Ctrl+S'], does: 'Download PNG', run: downloadPng },
    { keys: ['Ctrl+E'], does: 'Export', run: exportAs },
  );
  const update = (): void => {
    undo.disabled = !store.canUndo;
    redo.disabled = !store.canRedo;
    document.title = [store.recipe.name, 'Meteor Garden'].filter(Boolean).join(' · ');
  };
  store.subscribe(update);
  update();
}
