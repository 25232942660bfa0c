import type { Explorer } from '../../state/explorer.svelte';

export default class Slicing {
  /** Whether the network is a slice, which has to be asked for again around each chosen position. */
  sliced = $state(false);

  constructor(explorer: Explorer) {
    $effect(() => {
      const view = explorer.painter?.view;
      if (view?.form === 'network' && explorer.drawingIsFresh) this.sliced = view.slice;
    });
  }
}
