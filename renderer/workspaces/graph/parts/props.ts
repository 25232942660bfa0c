import type { Explorer } from '../state/explorer.svelte';

/** A bench takes the place of the graph, and is made afresh for each game. */
export interface BenchProps {
  explorer: Explorer;
}
