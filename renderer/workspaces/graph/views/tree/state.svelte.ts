import type { SavedPlace } from '../../../../../shared/study/graph-state';
import type { Arrival, Explorer } from '../../state/explorer.svelte';
import { Unfolding } from '../../state/unfolding.svelte';

export default class TreeUnfolding extends Unfolding {
  constructor(
    private readonly explorer: Explorer,
    { place }: Arrival,
  ) {
    super(explorer.walk, place.tree);
    // The tree unfolds to show the walked line.
    $effect(() => {
      if (!this.isDrawn || !explorer.drawingIsFresh) return;
      if (explorer.walked.includes(undefined, this.rootStep))
        this.reveal(explorer.walk.line.slice(this.rootStep));
    });
  }

  get isDrawn(): boolean {
    const request = this.explorer.shownRequest;
    return request?.kind === 'tree' && request.strategyInDraw === undefined;
  }

  get savedPlace(): Partial<SavedPlace> {
    return { tree: this.saved };
  }
}
