// Turns edits into terrains. The newest edit wins; when full results are too slow to follow a drag, drafts stand in.
import { type Outcome, unwrap } from '../../../workers/outcome.ts';
import type { Planted } from '../../../workers/planter.ts';
import type { PackedSources } from '../../../workers/sources.ts';
import type { Computed, Extras } from '../../../workers/terrain.ts';
import type { Sketches } from '../../evaluate/sketches.ts';
import type { Survey } from '../../evaluate/survey.ts';
import type { Progress } from '../../formats/export-options.ts';
import type { Clock } from '../../jobs/clock.ts';
import { type ClientOptions, type WorkerClient, wasAborted } from '../../jobs/worker-client.ts';
import type { Layer } from '../../layers/index.ts';
import { longerSide, withSamples } from '../../recipe/resize.ts';
import type { Recipe } from '../../recipe/schema.ts';
import { isSamePlace, type Place } from '../../recipe/tree.ts';
import { soloed } from '../state/solo.ts';
import type { Store } from '../state/store.ts';
import { Costs } from './costs.ts';
import { DraftSize, FINE_DRAFT } from './draft-size.ts';

/** What the scheduler asks of workers/terrain.ts. */
interface TerrainWorker {
  compute(
    recipe: Recipe,
    sources: PackedSources,
    extras: Extras,
    lent?: Sketches,
  ): Promise<Outcome<Computed | undefined>>;
  sketches(recipe: Recipe): Promise<Sketches>;
  plant(recipe: Recipe, sources: PackedSources): Promise<Outcome<Planted | undefined>>;
  survey(recipe: Recipe, sources: PackedSources, place: Place): Promise<Outcome<Survey>>;
  abandon(): unknown;
}

export interface FeedHost {
  clock: Clock;
  createClient(progress: Progress | undefined, options: ClientOptions): WorkerClient<TerrainWorker>;
  sourcesOf(recipe: Recipe): Promise<PackedSources>;
  /** A recipe to turn to when the very first one fails or is cancelled. */
  fallback(): Recipe;
}

export interface Shown extends Computed {
  /** A coarser evaluation of the same landscape; the full one follows. */
  draft: boolean;
}

/** A drag is followed in full if that takes no longer, and otherwise by drafts. */
const LIVE_MS = 40;
export const REST_MS = 140;
/** A single edit shows a draft only if the full result takes this long, as a brief blur is worse than a brief wait. */
const DRAFT_AFTER_MS = 300;
/** Above this size the cache may have let go of the ground before a layer, so a draft of it is surveyed. */
const LARGEST_SURVEY = 1025;
/** How long stale work may hold a worker before the worker is ended, and its cache with it. */
const GRACE_MS = 1200;

type State = 'computing' | 'ready' | 'stopped';

interface Events {
  shown: Shown;
  state: State;
  /** Whether a full evaluation is under way, which `cancel` would stop. */
  busy: boolean;
  progress: { done: number; label: string };
  error: unknown;
}

type Listeners = { [Name in keyof Events]: ((detail: Events[Name]) => void)[] };

interface Request {
  /** The user's recipe, and the one to evaluate for it. */
  source: Recipe;
  recipe: Recipe;
  extras: Extras;
  /** Counts up with each edit. */
  serial: number;
  /** The index of the first layer that the edit changes. */
  from: number;
}

export class TerrainFeed {
  /** The latest terrain to arrive. */
  shown?: Shown;
  /** `ready` once `shown` is the whole result of the latest edit. */
  state: State = 'computing';
  extras: Extras = {};
  /** The latest recipe that could not be computed. */
  failure?: Recipe;
  /** Set while `shown` is only one layer's part of the terrain. */
  solo?: Place;
  private readonly listeners: Listeners = { shown: [], state: [], busy: [], progress: [], error: [] };
  private readonly full: WorkerClient<TerrainWorker>;
  private readonly drafts: WorkerClient<TerrainWorker>;
  private latest?: Request;
  private shownSerial = -1;
  private lastGood?: Recipe;
  private readonly costs = new Costs();
  private readonly draftSize = new DraftSize();
  private lastDraft?: { serial: number; computed: Computed };
  private cancelDraftTimer?: () => void;
  /** Set while the full evaluation waits for the hand to rest. */
  private cancelRestTimer?: () => void;
  private busy = false;
  private isPlanting = false;
  private dragging = false;
  private extraLayers: Layer[] = [];

  constructor(
    private readonly store: Store,
    private readonly host: FeedHost,
  ) {
    const options = { clock: host.clock, graceMs: GRACE_MS };
    this.full = host.createClient((done, label) => this.emit('progress', { done, label }), options);
    this.drafts = host.createClient(undefined, options);
  }

  /** Evaluates the open recipe, and every edit from here on. */
  start(): void {
    this.store.subscribe((cause) => this.follow(cause === 'drag'));
    this.request(false);
  }

  on<Name extends keyof Events>(name: Name, listener: (detail: Events[Name]) => void): void {
    this.listeners[name].push(listener);
  }

  subscribe(listener: (shown: Shown) => void): void {
    this.on('shown', listener);
  }

  /** Stops the work and returns to the last recipe that was computed, so that the panel and the view agree. */
  cancel(): void {
    this.clearTimers();
    this.full.abort();
    this.drafts.abort();
    this.setBusy(false);
    const fallback = this.lastGood ?? this.host.fallback();
    if (fallback !== this.store.recipe) this.store.returnTo(fallback);
    else this.enter('stopped');
  }

  /** Shows layers on top of the recipe that are no part of it, such as a game's craters. */
  showOnTop(layers: Layer[]): void {
    if (JSON.stringify(layers) === JSON.stringify(this.extraLayers)) return;
    this.extraLayers = layers;
    this.request(false);
  }

  showSolo(place: Place | undefined): void {
    if (isSamePlace(place, this.solo)) return;
    this.solo = place;
    this.request(false);
  }

  /** Asks for maps that are computed only when wanted, or stops asking. */
  showAlso(change: Extras): void {
    const isAsked = ([name, value]: [string, unknown]): boolean =>
      JSON.stringify(this.extras[name as keyof Extras]) === JSON.stringify(value);
    if (Object.entries(change).every(isAsked)) return;
    this.extras = { ...this.extras, ...change };
    this.request(false);
  }

  /** The ground before a layer of the open recipe, and what the layer's mask makes of it. */
  async survey(place: Place): Promise<Survey> {
    const source = this.store.recipe;
    const large = longerSide(source) > LARGEST_SURVEY;
    const recipe = large ? withSamples(source, FINE_DRAFT) : source;
    const sources = await this.host.sourcesOf(recipe);
    return (large ? this.drafts : this.full).run((api) => api.survey(recipe, sources, place).then(unwrap));
  }

  /** The scatter of the latest edit. The next edit aborts it. */
  plant(): Promise<Planted | undefined> {
    const { recipe } = this.latest as Request;
    this.isPlanting = true;
    return this.ask(this.full, recipe, (api, sources) => api.plant(recipe, sources));
  }

  private follow(dragging: boolean): void {
    const failedInDrag = this.dragging && this.failure === this.store.recipe;
    this.dragging = dragging;
    if (this.store.recipe !== this.latest?.source) this.request(dragging);
    else if (!dragging && (this.cancelRestTimer || failedInDrag)) this.startFull(this.latest);
  }

  private request(dragging: boolean): void {
    const source = this.store.recipe;
    const viewed = this.solo ? soloed(source, this.solo) : source;
    const recipe = { ...viewed, layers: [...viewed.layers, ...this.extraLayers] };
    const from = this.costs.firstChanged(recipe);
    const request = { source, recipe, from, extras: this.extras, serial: (this.latest?.serial ?? 0) + 1 };
    this.draftSize.foresee(from);
    this.latest = request;
    this.enter('computing');
    const side = longerSide(recipe);
    const slow = this.costs.of(recipe, from) > LIVE_MS && side > this.draftSize.side;
    this.clearTimers();
    if (slow || this.isPlanting) this.full.abort();
    this.isPlanting = false;
    const { clock } = this.host;
    if (slow && dragging) {
      this.setBusy(false);
      this.startDraft(request);
      this.cancelRestTimer = clock.after(REST_MS, () => this.startFull(request));
    } else {
      this.startFull(request);
      if (side <= this.draftSize.side) return;
      this.cancelDraftTimer = clock.after(this.shown ? DRAFT_AFTER_MS : 0, () => this.startDraft(request));
    }
  }

  private clearTimers(): void {
    this.cancelDraftTimer?.();
    this.cancelRestTimer?.();
    this.cancelRestTimer = undefined;
  }

  private startFull(request: Request): void {
    this.clearTimers();
    this.setBusy(true);
    const lender = this.lastDraft?.serial === request.serial ? this.lastDraft.computed : undefined;
    // Without them the full evaluation makes its own.
    const lent = lender && this.drafts.run((api) => api.sketches(request.recipe)).catch(() => undefined);
    this.compute(this.full, request, lent).then(
      (computed) => computed && this.fullDone(request, computed, lender),
      (error) => this.failed(request, error),
    );
  }

  private startDraft(request: Request): void {
    const draft = { ...request, recipe: withSamples(request.recipe, this.draftSize.side) };
    this.compute(this.drafts, draft).then(
      (computed) => computed && this.draftDone(draft, computed),
      // A failing draft says nothing: the full evaluation that follows will.
      () => {},
    );
  }

  private compute(
    client: WorkerClient<TerrainWorker>,
    { recipe, extras }: Request,
    lending?: Promise<Sketches | undefined>,
  ): Promise<Computed | undefined> {
    return this.ask(client, recipe, (api, sources, lent) => api.compute(recipe, sources, extras, lent), lending);
  }

  private ask<Value>(
    client: WorkerClient<TerrainWorker>,
    recipe: Recipe,
    question: (api: TerrainWorker, sources: PackedSources, lent?: Sketches) => Promise<Outcome<Value>>,
    lending?: Promise<Sketches | undefined>,
  ): Promise<Value> {
    return client.runLatest(async (api, signal) => {
      const [sources, lent] = await Promise.all([this.host.sourcesOf(recipe), lending]);
      signal.throwIfAborted();
      signal.addEventListener('abort', () => api.abandon());
      return unwrap(await question(api, sources, lent));
    });
  }

  private fullDone({ source, recipe, serial }: Request, computed: Computed, lender?: Computed): void {
    this.costs.note(recipe, computed, lender);
    this.lastGood = source;
    this.setBusy(false);
    if (serial >= this.shownSerial) this.show(serial, { ...computed, draft: false });
    if (serial === this.latest?.serial) {
      this.clearTimers();
      this.enter('ready');
    } else if (!this.cancelRestTimer) {
      this.setBusy(true);
    }
  }

  private draftDone(request: Request, computed: Computed): void {
    const { recipe, serial, from } = request;
    this.lastDraft = { serial, computed };
    const { milliseconds } = computed;
    this.draftSize.note({ side: longerSide(recipe), from, milliseconds, followsAnother: Boolean(this.shown?.draft) });
    if (serial > this.shownSerial) this.show(serial, { ...computed, draft: true });
  }

  private show(serial: number, shown: Shown): void {
    this.shownSerial = serial;
    this.shown = shown;
    this.emit('shown', shown);
  }

  private failed({ serial, source }: Request, error: unknown): void {
    if (wasAborted(error) || serial !== this.latest?.serial) return;
    this.failure = source;
    // A drag may yet come to something that works, so it is not taken out of the hand.
    if (this.dragging) this.setBusy(false);
    else this.cancel();
    this.emit('error', error);
  }

  private enter(state: State): void {
    this.state = state;
    this.emit('state', state);
  }

  private setBusy(busy: boolean): void {
    if (busy === this.busy) return;
    this.busy = busy;
    this.emit('busy', busy);
  }

  private emit<Name extends keyof Events>(name: Name, detail: Events[Name]): void {
    for (const listener of this.listeners[name]) listener(detail);
  }
}
