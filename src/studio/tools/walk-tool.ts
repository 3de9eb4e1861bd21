import { Footprints } from 'lucide';
import type { Stage } from '../../scene/stage.ts';
import { claimKeys } from '../page/shortcuts.ts';
import { defineTool, type Tool } from './tool.ts';

export function walkTool(stage: Stage): Tool {
  return defineTool({
    name: 'Walk',
    icon: Footprints,
    key: 'G',
    hint: 'Click to stand there. Drag to look around; W A S D or the arrows walk, and Shift runs.',
    touchHint: 'Tap to stand there. Drag to look around, and tap the ground ahead to move on.',
    params: {},
    reach: () => ({ radius: 0, colour: '#ffffff' }),
    act(place) {
      stage.walkAt(place);
      claimKeys((event) => stage.walker.press(event));
    },
    putAway() {
      stage.stopWalking();
      claimKeys();
    },
  });
}
