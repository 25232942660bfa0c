import type { SavedPlace } from '../../../../../shared/study/graph-state';
import type { Arrival, Explorer } from '../../state/explorer.svelte';
import { Unfolding } from '../../state/unfolding.svelte';

/** A proof is a strategy too, so the two views share one root and one set of folds. */
export default class StrategyUnfolding extends Unfolding {
  constructor(
    private readonly explorer: Explorer,
    { place }: Arrival,
  ) {
    super(explorer.walk, place.strategy);
  }

  get isDrawn(): boolean {
    const request = this.explorer.shownRequest;
    return request?.kind === 'tree' && request.strategyInDraw !== undefined;
  }

  get savedPlace(): Partial<SavedPlace> {
    return { strategy: this.saved };
  }
}

/** Shows why the chosen position has its outcome. */
export function showProof(explorer: Explorer): void {
  explorer.stateOf(StrategyUnfolding).rootAt(explorer.walk.chosen);
  explorer.setup.name = 'proof';
}
