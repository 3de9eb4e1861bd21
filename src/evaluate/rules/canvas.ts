// A whole land on a canvas, and what has changed there.
import { type FieldName, fieldsIn } from '../../terrain/fields.ts';
import type { Land } from '../../terrain/land.ts';
import type { Path } from '../../terrain/paths.ts';
import { canvasOf, type Frame, unfold } from './frame.ts';
import { foldPad, foldPath, foldSpring, unfoldPads, unfoldPaths, unfoldSprings } from './paths.ts';

export class Canvas {
  readonly frame: Frame;
  /** For a layer to change. */
  readonly land: Land;
  /** The land as it was when `begin` was called. */
  before: Land;
  readonly map: Land;
  private readonly copies: Map<Path, Path>;

  constructor(frame: Frame, map: Land) {
    this.frame = frame;
    this.map = map;
    this.copies = unfoldPaths(frame, map.paths ?? []);
    this.land = this.before = {
      ...canvasOf(frame),
      ...mapFields(fieldsIn(map), (values) => unfold(frame, values)),
      heights: unfold(frame, map.heights),
      seaLevel: map.seaLevel,
      startedFlat: map.startedFlat,
      paths: map.paths && [...this.copies.keys()],
      pads: map.pads && unfoldPads(frame, map.pads),
      springs: map.springs && unfoldSprings(frame, map.springs),
    };
  }

  begin(): void {
    this.before = { ...this.land, heights: this.land.heights.slice() };
  }

  /** How far the ground has risen. */
  change(): Float32Array {
    const change = this.land.heights.slice();
    for (let i = 0; i < change.length; i++) change[i] -= this.before.heights[i];
    return change;
  }

  /** Gives the map each field that has changed, as `foldField` makes it. */
  foldFields(foldField: (values: Float32Array, name: FieldName) => Float32Array): void {
    const { land, before, map } = this;
    const changed = fieldsIn(land).filter(([name, values]) => values !== before[name]);
    for (const [name] of fieldsIn(before)) if (!land[name]) delete map[name];
    Object.assign(map, mapFields(changed, foldField));
  }

  /** Gives the map the paths, pads and springs that are new or have moved, with their images. */
  foldLines(): void {
    const { frame, land, before, map, copies } = this;
    const pads = land.pads?.slice(before.pads?.length) ?? [];
    if (pads.length > 0) map.pads = [...(map.pads ?? []), ...pads.flatMap((pad) => foldPad(frame, pad))];
    if (land.springs !== before.springs) {
      const known = new Set(before.springs);
      const added = (land.springs ?? []).filter((spring) => !known.has(spring));
      map.springs = land.springs && [...(map.springs ?? []), ...added.flatMap((spring) => foldSpring(frame, spring))];
    }
    if (land.paths === before.paths) return;
    const remaining = new Set(land.paths);
    const gone = [...copies.keys()].filter((copy) => !copy.isImage && !remaining.has(copy));
    // A path is made again with all its pieces and images, which share its name.
    const stale = new Set(gone.map(({ name }) => name));
    const fresh = [...remaining].filter((path) => !path.isImage && (!copies.has(path) || stale.has(path.name)));
    const kept = (map.paths ?? []).filter(({ name }) => !stale.has(name));
    map.paths = [...kept, ...fresh.flatMap((path) => foldPath(frame, path))];
  }
}

/** Fields that share an array go on sharing one, which is how the water tells that all of it is bedless. */
function mapFields(
  fields: [FieldName, Float32Array][],
  make: (values: Float32Array, name: FieldName) => Float32Array,
): Partial<Land> {
  const made = new Map<Float32Array, Float32Array>();
  for (const [name, values] of fields) if (!made.has(values)) made.set(values, make(values, name));
  return Object.fromEntries(fields.map(([name, values]) => [name, made.get(values)]));
}
