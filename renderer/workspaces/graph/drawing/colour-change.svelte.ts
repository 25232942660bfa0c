import { untrack } from 'svelte';
import type { Colouring } from '../../../../shared/graph/drawing/drawing';
import type { Explorer } from '../state/explorer.svelte';

const SHOWN_MS = 6000;

/**
 * A view that draws a position once for both players can only colour it for the mover. The others
 * colour it by the winner. This is true for a while after one kind has given way to the other.
 */
export function watchColourChange(explorer: () => Explorer): { readonly isRecent: boolean } {
  const colouring = $derived.by(() => {
    const { viewIsFresh, shownRequest, highlights, colourBy, painter } = explorer();
    const isColoured = colourBy === 'winner' && highlights.regions;
    return isColoured && viewIsFresh && shownRequest ? painter?.view.colouring : undefined;
  });
  let last: Colouring | undefined;
  let changes = $state(0);
  let isRecent = $state(false);

  $effect(() => {
    if (colouring === undefined) return;
    if (last !== undefined && last !== colouring) changes = untrack(() => changes) + 1;
    last = colouring;
  });

  $effect(() => {
    if (changes === 0) return;
    isRecent = true;
    const timer = setTimeout(() => (isRecent = false), SHOWN_MS);
    return () => clearTimeout(timer);
  });

  return {
    get isRecent() {
      return isRecent;
    },
  };
}
