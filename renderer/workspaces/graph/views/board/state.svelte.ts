import type { Size } from '../../../../../shared/figure/geometry';
import type { Explorer } from '../../state/explorer.svelte';
import type { ShownMove } from '../../state/shown-position';

export default class BoardState {
  /** Whether a board is on the screen, in its own view or in a drill or an exercise. */
  shown = $state(false);
  /** The move that the pointer or the focus is on, in a list. */
  pointed = $state.raw<ShownMove>();
  /** What the neighbourhood has to fill, once that has been measured. */
  room = $state.raw<Size>();

  constructor(private readonly explorer: Explorer) {}

  readonly previous = $derived.by(() => this.explorer.walk.soFar.at(-2));
}
