// Picks the finest draft that keeps up with a drag.
export const FINE_DRAFT = 257;
const COARSE_DRAFT = 129;
const DRAFT_MS = 30;
/** How many times as long a fine draft takes as a coarse one, which is its sketch too. */
const FINE_DRAFT_COST = 5;

export class DraftSize {
  /** Samples along the longer side. */
  side = COARSE_DRAFT;
  private timedFrom = 0;

  /** An edit lower in the stack than the one that was timed has more to compute. */
  foresee(from: number): void {
    if (from < this.timedFrom) this.side = COARSE_DRAFT;
  }

  /** A first draft may have had to fill the cache, so only one that follows another counts as slow. */
  note(draft: { side: number; from: number; milliseconds: number; followsAnother: boolean }): void {
    this.timedFrom = draft.from;
    if (draft.side === COARSE_DRAFT && FINE_DRAFT_COST * draft.milliseconds < DRAFT_MS) this.side = FINE_DRAFT;
    else if (draft.followsAnother && draft.milliseconds > DRAFT_MS) this.side = COARSE_DRAFT;
  }
}
