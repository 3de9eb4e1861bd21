// The tool buttons, the chosen tool's settings, and the pointer's work while one is chosen.
import GUI from 'lil-gui';
import { Rotate3d } from 'lucide';
import type { Params, ValuesOf } from '../../params/params.ts';
import { parseParams } from '../../params/parse.ts';
import { Ring } from '../../scene/effects/ring.ts';
import type { Stage } from '../../scene/stage.ts';
import type { Place } from '../../scene/world.ts';
import { button, el, find } from '../page/dom.ts';
import { placeOnMinimap } from '../page/minimap.ts';
import { attempt } from '../page/notices.ts';
import { addShortcuts } from '../page/shortcuts.ts';
import { addControl, plainBinding } from '../panel/controls.ts';
import { scaledParams, scaleOf } from '../state/map-scale.ts';
import type { Studio } from '../studio.ts';
import { onTrueClick } from './clicks.ts';
import { onStroke } from './strokes.ts';
import type { Tool } from './tool.ts';

export class Toolbox {
  /** The one in hand. */
  tool?: Tool;
  private gui?: GUI;
  private scale: number;
  private readonly stage?: Stage;
  private readonly ring?: Ring;
  private readonly values = new Map<Tool, ValuesOf<Params>>();
  private readonly buttons = new Map<Tool | undefined, HTMLButtonElement>();
  private readonly listeners: (() => void)[] = [];
  private readonly settings = el('div', { id: 'tool-settings', className: 'controls', hidden: true });

  constructor({ store, stage, feed }: Studio, tools: Tool[]) {
    this.stage = stage;
    this.scale = scaleOf(store.recipe.extent);
    store.subscribe(() => this.rescale(scaleOf(store.recipe.extent)));
    this.ring = stage && new Ring(stage);
    this.buttons.set(
      undefined,
      button('Orbit', () => this.choose(), { icon: Rotate3d, tip: 'Only look around (Esc)' }),
    );
    for (const tool of tools) {
      const toggle = (): void => this.choose(this.tool === tool ? undefined : tool);
      this.buttons.set(tool, button(tool.name, toggle, { icon: tool.icon, tip: `${tool.hint} (${tool.key})` }));
      addShortcuts({ keys: [tool.key], does: `${tool.name} tool`, run: toggle });
    }
    addShortcuts({ keys: ['Escape'], does: 'Put the tool away', run: () => this.choose() });
    stage?.walker.onStop(() => this.choose());
    find('#tools').append(el('div', { className: 'cluster' }, ...this.buttons.values()), this.settings);
    this.choose();

    const view = find('#view');
    const under = (event: PointerEvent): Place | undefined =>
      this.tool?.pick ? this.tool.pick(event) : this.tool && stage?.pick(event.clientX, event.clientY);
    view.addEventListener('pointermove', (event) =>
      this.aim(this.tool?.reach && (event.buttons === 0 || this.tool.paint) ? under(event) : undefined),
    );
    view.addEventListener('pointerleave', () => this.aim());
    onTrueClick(view, (event) => this.tool?.act && this.act(under(event)));
    if (stage) onStroke(stage, () => this.tool?.paint?.(this.valuesOf(this.tool)));
    view.addEventListener('keydown', ({ key }) => {
      const { left, top, width, height } = view.getBoundingClientRect();
      if (key === 'Enter') this.act(stage?.pick(left + width / 2, top + height / 2));
    });
    find('#minimap canvas').addEventListener('click', (event) =>
      this.act(feed.shown && placeOnMinimap(event, feed.shown.surface)),
    );
  }

  get isAvailable(): boolean {
    return !find('#tools').hidden;
  }

  onChoose(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Puts the tools away while something else needs the pointer. */
  setAvailable(available: boolean): void {
    find('#tools').hidden = !available;
    this.choose();
  }

  /** Without a tool, the pointer only moves the camera. */
  choose(wanted?: Tool): void {
    const tool = this.isAvailable ? wanted : undefined;
    this.tool?.putAway?.();
    this.tool = tool;
    this.stage?.yieldDrags(tool?.paint !== undefined);
    for (const [owner, element] of this.buttons) element.ariaPressed = String(owner === tool);
    find('#view').classList.toggle('aiming', tool !== undefined);
    this.aim();
    this.showSettings();
    tool?.takeUp?.();
    for (const listener of this.listeners) listener();
  }

  /** Settings that suited one map are useless on another twenty times as wide. */
  private rescale(scale: number): void {
    if (scale === this.scale) return;
    this.scale = scale;
    this.values.clear();
    this.showSettings();
  }

  private showSettings(): void {
    const { tool } = this;
    this.gui?.destroy();
    this.gui = undefined;
    this.settings.hidden = !tool;
    if (!tool) return;
    const byTouch = matchMedia('(pointer: coarse)').matches;
    const hint = byTouch ? (tool.touchHint ?? tool.hint.replace('Click', 'Tap')) : tool.hint;
    this.settings.replaceChildren(tool.controls ?? el('p', { className: 'hint' }, hint));
    if (Object.keys(tool.params).length === 0) return;
    this.gui = new GUI({ container: this.settings, title: tool.name });
    for (const [name, param] of Object.entries(scaledParams(tool.params, this.scale))) {
      const set = (value: unknown): void => {
        this.values.set(tool, parseParams(tool.params, { ...this.valuesOf(tool), [name]: value }, ''));
        this.hideUnused(tool);
      };
      addControl(
        this.gui,
        name,
        param,
        plainBinding(() => this.valuesOf(tool)[name], set),
      );
    }
    this.hideUnused(tool);
  }

  private hideUnused(tool: Tool): void {
    const unused = tool.unused?.(this.valuesOf(tool)) ?? [];
    for (const control of this.gui?.controllers ?? [])
      control.show(!unused.includes(control.domElement.dataset.name ?? ''));
  }

  private valuesOf(tool: Tool): ValuesOf<Params> {
    return this.values.get(tool) ?? parseParams(scaledParams(tool.params, this.scale), {}, '');
  }

  private aim(place?: Place): void {
    if (place && this.tool?.reach) this.ring?.show(place, this.tool.reach(this.valuesOf(this.tool)));
    else this.ring?.hide();
  }

  private act(place?: Place): void {
    const { tool } = this;
    if (!place || !tool) return;
    void attempt(() => {
      tool.act?.(place, this.valuesOf(tool));
      const dab = tool.paint?.(this.valuesOf(tool));
      dab?.extend(place);
      dab?.finish();
    });
  }
}
