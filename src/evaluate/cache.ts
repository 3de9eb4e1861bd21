import { copyLand, type Land } from '../terrain/land.ts';

const MAX_ENTRIES = 96;
const SKETCH_BYTES = 8_000_000;
const MAX_DECISIONS = 16;
/** In bytes, which the budget does not count. */
const LARGEST_SPARE = 5_000_000;

interface Entry {
  land: Land;
  buffers: ArrayBufferLike[];
}

/** The land as it stood after earlier layers, by the layers that made it. The least recently used goes first. */
export class LayerCache {
  private readonly lands = new Map<string, Entry>();
  /** How many lands hold each buffer, as they share their fields. */
  private readonly holders = new Map<ArrayBufferLike, number>();
  private readonly decisions = new Map<string, unknown>();
  private readonly budget: number;
  private previousKeys: string[] = [];
  private sketchCache?: LayerCache;
  private held = 0;
  /** The heights of the land that was evicted last. Filling them again is far quicker than touching new memory. */
  private spare?: Float32Array;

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

  decided(key: string): unknown {
    return this.decisions.get(key);
  }

  get bytes(): number {
    return this.held;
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
    const entry = this.lands.get(key);
    if (!entry) return undefined;
    this.lands.delete(key);
    this.lands.set(key, entry);
    return copyLand(entry.land);
  }

  /** Stores a copy. `keep` is evicted last: it is where the next step of a drag will start from. */
  set(key: string, given: Land, keep?: string): void {
    if (buffersIn(given).reduce((sum, buffer) => sum + buffer.byteLength, 0) > this.budget) return;
    this.evict(key);
    const { length } = given.heights;
    const land = { ...given, heights: this.spare?.length === length ? this.spare : new Float32Array(length) };
    land.heights.set(given.heights);
    this.spare = undefined;
    const buffers = buffersIn(land);
    this.lands.set(key, { land, buffers });
    for (const buffer of buffers) this.count(buffer, 1);
    for (const oldest of this.lands.keys()) {
      if (this.lands.size <= MAX_ENTRIES && this.held <= this.budget) break;
      if (oldest !== keep) this.evict(oldest);
    }
  }

  private evict(key: string): void {
    const entry = this.lands.get(key);
    if (!entry) return;
    this.lands.delete(key);
    for (const buffer of entry.buffers) this.count(buffer, -1);
    if (entry.land.heights.byteLength <= LARGEST_SPARE) this.spare = entry.land.heights;
  }

  private count(buffer: ArrayBufferLike, change: 1 | -1): void {
    const before = this.holders.get(buffer) ?? 0;
    const after = before + change;
    if (after > 0) this.holders.set(buffer, after);
    else this.holders.delete(buffer);
    if (before === 0 || after === 0) this.held += change * buffer.byteLength;
  }
}

function buffersIn(land: Land): ArrayBufferLike[] {
  const values = [
    ...Object.values(land),
    ...(land.replayedMasks ?? []),
    ...Object.values(land.footprints ?? {}),
  ].filter(ArrayBuffer.isView);
  return [...new Set([...values.map(({ buffer }) => buffer), ...(land.outer ? buffersIn(land.outer) : [])])];
}
