// Turns edits into terrains. The newest edit wins; when full results are too slow to follow a drag, drafts stand in.
import type { Computed, Extras } from '../../../workers/terrain.ts';
import type { Survey } from '../../evaluate/survey.ts';
import type { Layer } from '../../layers/index.ts';
import { longerSide, withSamples } from '../../recipe/resize.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { Job, tellError } from '../page/notices.ts';
import { sourcesOf } from '../state/sources.ts';
import type { Store } from '../state/store.ts';
import { Lane, type Request } from './lane.ts';

export interface Shown extends Computed {
  /** A coarser evaluation of the same landscape; the full one follows. */
  draft: boolean;
}

const LIVE_MS = 40;
const REST_MS = 140;
/** A single edit shows a draft only if the full result takes this long, as a brief blur is worse than a brief wait. */
const DRAFT_AFTER_MS = 300;
const FINE_DRAFT = 257;
const COARSE_DRAFT = 129;
/** Above this size the cache may have let go of the ground before a layer, so a draft of it is surveyed. */
const LARGEST_SURVEY = 1025;

type State = 'computing' | 'ready' | 'stopped';

export class TerrainFeed {
  /** The latest terrain to arrive. */
  shown?: Shown;
  /** `ready` once `shown` is the whole result of the latest edit. */
  state: State = 'computing';
  extras: Extras = {};
  private readonly store: Store;
  private readonly listeners: ((shown: Shown) => void)[] = [];
  private readonly full = new Lane({
    done: (...args) => this.fullDone(...args),
    failed: (...args) => this.failed(...args),
  });
  // A failing draft says nothing: the full evaluation that follows will.
  private readonly drafts = new Lane({ done: (...args) => this.draftDone(...args), failed: () => {} });
  private latest?: Request;
  private shownSerial = -1;
  private lastGood?: Recipe;
  private msPerSample = Infinity;
  private draftSize = COARSE_DRAFT;
  private drafting?: number;
  private resting?: number;
  private job?: Job;
  private extraLayers: Layer[] = [];

  /** `refuge` gives a recipe to turn to when the very first one fails or is cancelled. */
  constructor(
    store: Store,
    private readonly refuge: () => Recipe,
  ) {
    this.store = store;
    this.full.slot.onProgress = (done, label) => this.job?.report(done, label);
    store.subscribe((cause) => this.follow(cause === 'drag'));
    this.request(false);
  }

  subscribe(listener: (shown: Shown) => void): void {
    this.listeners.push(listener);
  }

  /** Shows layers on top of the recipe that are no part of it, such as a game's craters. */
  showOnTop(layers: Layer[]): void {
    if (JSON.stringify(layers) === JSON.stringify(this.extraLayers)) return;
    this.extraLayers = layers;
    this.request(false);
  }

  /** Asks for maps that are computed only when wanted, or stops asking. */
  showAlso(change: Extras): void {
    if (Object.entries(change).every(([name, value]) => this.extras[name as keyof Extras] === value)) return;
    this.extras = { ...this.extras, ...change };
    this.request(false);
  }

  /** The ground before a layer of the open recipe, and what the layer's mask makes of it. */
  async survey(index: number): Promise<Survey> {
    const source = this.store.recipe;
    const large = longerSide(source) > LARGEST_SURVEY;
    const recipe = large ? withSamples(source, FINE_DRAFT) : source;
    const sources = await sourcesOf(recipe);
    return (large ? this.drafts : this.full).slot.run((api) => api.survey(recipe, sources, index));
  }

  private follow(dragging: boolean): void {
    if (this.store.recipe !== this.latest?.source) this.request(dragging);
    else if (!dragging && this.resting !== undefined) this.startFull(this.latest);
  }

  private request(dragging: boolean): void {
    const source = this.store.recipe;
    const recipe = { ...source, layers: [...source.layers, ...this.extraLayers] };
    const request = { source, recipe, extras: this.extras, serial: (this.latest?.serial ?? 0) + 1 };
    this.latest = request;
    this.enter('computing');
    const side = longerSide(recipe);
    const slow = this.msPerSample * side * side > LIVE_MS && side > this.draftSize;
    const draft = (): void => this.drafts.submit({ ...request, recipe: withSamples(recipe, this.draftSize) });
    this.clearTimers();
    if (slow) this.full.abandon();
    if (slow && dragging) {
      this.endJob();
      draft();
      this.resting = window.setTimeout(() => this.startFull(request), REST_MS);
    } else {
      this.startFull(request);
      if (side > this.draftSize) this.drafting = window.setTimeout(draft, this.shown ? DRAFT_AFTER_MS : 0);
    }
  }

  private enter(state: State): void {
    this.state = state;
    document.body.dataset.state = state;
  }

  private clearTimers(): void {
    clearTimeout(this.drafting);
    clearTimeout(this.resting);
    this.resting = undefined;
  }

  private startFull(request: Request): void {
    this.clearTimers();
    this.startJob();
    this.full.submit(request);
  }

  private fullDone({ source, recipe, serial }: Request, computed: Computed): void {
    const side = longerSide(recipe);
    this.msPerSample = computed.milliseconds / (side * side);
    this.lastGood = source;
    this.endJob();
    if (serial >= this.shownSerial) this.show(serial, { ...computed, draft: false });
    if (serial === this.latest?.serial) {
      this.clearTimers();
      this.enter('ready');
    } else if (this.resting === undefined) {
      this.startJob();
    }
  }

  private draftDone({ recipe, serial }: Request, computed: Computed): void {
    if (longerSide(recipe) === COARSE_DRAFT && computed.milliseconds < LIVE_MS / 4) this.draftSize = FINE_DRAFT;
    // A first draft may have had to fill the cache, so only one that follows another counts as slow.
    else if (this.shown?.draft && computed.milliseconds > LIVE_MS) this.draftSize = COARSE_DRAFT;
    if (serial > this.shownSerial) this.show(serial, { ...computed, draft: true });
  }

  private show(serial: number, shown: Shown): void {
    this.shownSerial = serial;
    this.shown = shown;
    for (const listener of this.listeners) listener(shown);
  }

  private failed({ serial }: Request, error: unknown): void {
    if (serial !== this.latest?.serial) return;
    this.giveUp();
    tellError(error);
  }

  /** Stops the work and returns to the last recipe that was computed, so that the panel and the view agree. */
  private giveUp(): void {
    this.clearTimers();
    this.full.stop();
    this.drafts.stop();
    this.endJob();
    const fallback = this.lastGood ?? this.refuge();
    if (fallback !== this.store.recipe) this.store.returnTo(fallback);
    else this.enter('stopped');
  }

  private startJob(): void {
    this.job ??= new Job('Computing', () => this.giveUp());
  }

  private endJob(): void {
    this.job?.end();
    this.job = undefined;
  }
}
