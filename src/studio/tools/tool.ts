import type { IconNode } from 'lucide';
import type { Params, ValuesOf } from '../../params/params.ts';
import type { Reach } from '../../scene/effects/ring.ts';
import type { Place } from '../../scene/world.ts';

/** A stroke on its way. */
export interface Painting {
  /** Of the brush, in metres. */
  width: number;
  extend(place: Place): void;
  /** Leaves a gap between the last place and the next. */
  lift(): void;
  finish(): void;
  cancel(): void;
}

/** Something done to the land where the user points. */
export interface Tool<P extends Params = Params> {
  name: string;
  icon: IconNode;
  key: string;
  hint: string;
  /** For a touch screen, where more differs than "Tap" for "Click". */
  touchHint?: string;
  /** The settings shown beside the tool. */
  params: P;
  /** Shown in place of the hint, for a tool with controls of its own. */
  controls?: HTMLElement;
  /** The settings that do nothing with these values, and are hidden. */
  unused?(values: ValuesOf<P>): string[];
  /** What the ring under the cursor shows. */
  reach?(values: ValuesOf<P>): Reach;
  /** The place that a pointer means, if that is not just the land under it. */
  pick?(event: PointerEvent): Place | undefined;
  /** What a click does. Drags then move the camera. */
  act?(place: Place, values: ValuesOf<P>): void;
  /** Begins a stroke, for a tool that takes drags for itself. */
  paint?(values: ValuesOf<P>): Painting;
  takeUp?(): void;
  putAway?(): void;
}

export function defineTool<P extends Params>(tool: Tool<P>): Tool {
  return tool as unknown as Tool;
}
