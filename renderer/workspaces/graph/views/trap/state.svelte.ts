import { LIMITS } from '../../../../../shared/core/limits';
import type { Side } from '../../../../../shared/core/players';
import { refOf } from '../../../../../shared/graph/drawing/drawing';
import type { SavedPlace } from '../../../../../shared/study/graph-state';
import type { Arrival, Explorer } from '../../state/explorer.svelte';
import type { ViewState } from '../../state/view-state';
import { TRAP_SOURCE } from '../../state/walk.svelte';

export interface TrapRef {
  position: string;
  side?: Side;
}

export default class TrapChoice implements ViewState {
  /** The trap that was last picked. */
  picked = $state.raw<TrapRef | null>(null);

  constructor(
    private readonly explorer: Explorer,
    { place }: Arrival,
  ) {
    if (place.trap !== undefined) this.picked = { position: place.trap, side: place.trapSide };
  }

  /**
   * The chosen position, unless that is no trap or was chosen from the picked trap's own line.
   * Until one is picked, the deepest stands in.
   */
  readonly shown: TrapRef | null = $derived.by(() => {
    const { hints, walk, features } = this.explorer;
    if (walk.source !== TRAP_SOURCE) {
      if (!hints) return null;
      if (hints.trapDepth !== null) return refOf(hints.solved);
    }
    const deepest = features?.deepestTrap;
    return this.picked ?? (deepest === undefined ? null : { position: deepest });
  });

  get savedPlace(): Partial<SavedPlace> {
    return { trap: this.picked?.position, trapSide: this.picked?.side };
  }
}

/** Keeps the Trap view on the trap that it shows, while `step` goes about inside its figure. */
export async function withinFigure(explorer: Explorer, step: () => unknown): Promise<void> {
  const inTrap = explorer.shownRequest?.kind === 'trap';
  const choice = explorer.stateOf(TrapChoice);
  if (inTrap) choice.picked = choice.shown;
  const stepping = step();
  if (stepping instanceof Promise) await stepping;
  if (inTrap) explorer.walk.attribute(TRAP_SOURCE);
}

/** Makes a trap's set-up and punishment the walked line, with the decision chosen. */
export async function pickTrap(explorer: Explorer, position: string, side?: Side): Promise<void> {
  const trap = await explorer.ask('trap', { position, side, limit: LIMITS.linePage });
  if (!trap) return;
  const setUp = trap.setUp.length > 0 ? trap.setUp : [trap.solved];
  explorer.stateOf(TrapChoice).picked = refOf(trap.solved);
  explorer.walk.go({
    line: [...setUp, ...trap.punishment],
    cursor: setUp.length - 1,
    source: TRAP_SOURCE,
    before: trap.before,
    after: trap.after,
  });
}
