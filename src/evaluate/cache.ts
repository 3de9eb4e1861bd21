import { buffersOf, copyLand, type Land } from '../terrain/land.ts';

const MAX_ENTRIES = 96;
const SKETCH_BYTES = 8_000_000;
const MAX_DECISIONS = 16;

/** The land as it stood after earlier layers, by the layers that made it. The least recently used goes first. */
export class LayerCache {
  private readonly lands = new Map<string, Land>();
  private readonly decisions = new Map<string, unknown>();
  private readonly budget: number;
  private previousKeys: string[] = [];
  private sketchCache?: LayerCache;

  /** `budget` is in bytes. */
  constructor(budget: number) {
    this.budget = budget;
  }

  /** A small cache of its own for sketches, so that they push out no full-size land. */
  get sketches(): LayerCache {
    if (!this.sketchCache) {
      this.sketchCache = new LayerCache(SKETCH_BYTES);
      // A sketch is its own sketch, so its run and the full one find the same decisions.
      this.sketchCache.sketchCache = this.sketchCache;
    }
    return this.sketchCache;
  }

  /** What a layer decided on its sketch. */
  decision<Decision>(key: string, decide: () => Decision): Decision {
    const decision = (this.decisions.get(key) as Decision | undefined) ?? decide();
    this.decisions.delete(key);
    this.decisions.set(key, decision);
    const [oldest] = this.decisions.keys();
    if (this.decisions.size > MAX_DECISIONS) this.decisions.delete(oldest);
    return decision;
  }

  get bytes(): number {
    const buffers = new Set([...this.lands.values()].flatMap(buffersIn));
    return [...buffers].reduce((sum, buffer) => sum + buffer.byteLength, 0);
  }

  /** Notes an evaluation's keys, and gives the last that the one before had too: the land under the layer being edited. */
  lastUnchanged(keys: string[]): string | undefined {
    const unchanged = keys.findLast((key, index) => key === this.previousKeys[index]);
    this.previousKeys = keys;
    return unchanged;
  }

  has(key: string): boolean {
    return this.lands.has(key);
  }

  /** A copy that the caller may change. */
  get(key: string): Land | undefined {
    const land = this.lands.get(key);
    if (!land) return undefined;
    this.lands.delete(key);
    this.lands.set(key, land);
    return copyLand(land);
  }

  /** Stores a copy. `keep` is evicted last: it is where the next step of a drag will start from. */
  set(key: string, land: Land, keep?: string): void {
    if ([...new Set(buffersIn(land))].reduce((sum, buffer) => sum + buffer.byteLength, 0) > this.budget) return;
    this.lands.set(key, copyLand(land));
    const oldestFirst = [...this.lands.keys()].sort((a, b) => Number(a === keep) - Number(b === keep));
    for (const oldest of oldestFirst) {
      if (this.lands.size <= MAX_ENTRIES && this.bytes <= this.budget) break;
      this.lands.delete(oldest);
    }
  }
}

function buffersIn(land: Land): ArrayBuffer[] {
  return [...buffersOf(land), ...buffersOf(land.footprints ?? {}), ...(land.outer ? buffersIn(land.outer) : [])];
}
