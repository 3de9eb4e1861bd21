/** The kinds of ground that a finished terrain has under its look: see src/kernels/assembly/cover.ts. */
export const COVER_NAMES = ['rock', 'forest', 'lush', 'silt', 'rubble', 'scree', 'sand', 'snow', 'paving'] as const;

export type CoverName = (typeof COVER_NAMES)[number];
