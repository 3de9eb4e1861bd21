// Rivers, streams and roads as lines in metres. Cached copies of a land share them, so none is ever changed.

export interface PathPoint {
  readonly x: number;
  readonly y: number;
  /** Of the water's surface, or of the road's. */
  readonly height: number;
  /** Of the water or the road, from side to side. */
  readonly width: number;
  /** Of the water in the middle. 0 on a road, and in a dry river, which is never refilled. */
  readonly depth: number;
}

export interface Path {
  readonly name: string;
  readonly type: 'river' | 'stream' | 'road';
  /** Water runs from the first to the last. A tributary ends on the river that it joins. */
  readonly points: readonly PathPoint[];
  /** Of a road. */
  readonly maxGrade?: number;
  /** Set on the copies that the map's symmetry makes of a path. They keep its name. */
  readonly isImage?: boolean;
}

export function carriesWater({ type, points }: Path): boolean {
  return type !== 'road' && points.some(({ depth }) => depth > 0);
}

/** Gives `holder` a new list, with `added` after the paths that it has. */
export function addPaths(holder: { paths?: readonly Path[] }, added: readonly Path[]): void {
  holder.paths = [...(holder.paths ?? []), ...added];
}

/** Adds a river for each course, numbered on from the highest number in use. */
export function addRivers(holder: { paths?: readonly Path[] }, courses: readonly (readonly PathPoint[])[]): void {
  const numbers = (holder.paths ?? []).map(({ name }) => Number(/^river (\d+)$/.exec(name)?.[1] ?? 0));
  const last = numbers.reduce((most, number) => Math.max(most, number), 0);
  addPaths(
    holder,
    courses.map((points, index) => ({ name: `river ${last + index + 1}`, type: 'river', points })),
  );
}
