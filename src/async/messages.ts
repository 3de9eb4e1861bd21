// What the caller's thread and its workers tell each other.
import type { BandJob } from '../evaluate/pool.ts';
import type { Recipe } from '../recipe/schema.ts';
import type { Heightfield, Sources } from '../terrain/heightfield.ts';
import type { Terrain } from '../terrain/land.ts';

export interface Evaluation {
  recipe: Recipe;
  base?: Heightfield;
  sources: Sources;
  /** How many workers may share a layer. */
  cores: number;
}

export type Request =
  | { kind: 'evaluate'; evaluation: Evaluation }
  | { kind: 'band'; job: BandJob }
  | { kind: 'helped'; helper: number; heights: Float32Array };

/** What comes before the answer. A worker has no workers of its own, so it asks the caller's thread to pass bands on. */
export type Report = { kind: 'progress'; done: number; label: string } | { kind: 'help'; helper: number; job: BandJob };

export type Reply =
  | Report
  | { kind: 'answer'; value: Terrain | Float32Array }
  | { kind: 'refusal'; message: string }
  | { kind: 'failure'; error: unknown };

export type Send<Message> = (message: Message, transfer?: ArrayBuffer[]) => void;
