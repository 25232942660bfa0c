import type { Size } from '../../../../../shared/figure/geometry';
import { positionKey } from '../../../../../shared/graph/drawing/drawing';
import type { Answer } from '../../../../core/answer.svelte';
import { inspecting, type Explorer } from '../../state/explorer.svelte';
import type { ShownMove } from '../../state/shown-position';

export default class BoardState {
  /** Whether a board is on the screen, in its own view or in a drill or an exercise. */
  shown = $state(false);
  /** The move that the pointer or the focus is on, in a list. */
  pointed = $state.raw<ShownMove>();
  /** What the neighbourhood has to fill, once that has been measured. */
  room = $state.raw<Size>();
  private readonly before: Answer<'inspect'>;

  constructor(private readonly explorer: Explorer) {
    this.before = explorer.watch('inspect', () =>
      this.previous && (this.shown || explorer.match.shown) ? inspecting(this.previous) : null,
    );
  }

  readonly previous = $derived.by(() => this.explorer.walk.soFar.at(-2));

  /** The move that led to the chosen position, and its picture. Null if none did, and undefined until that is known. */
  readonly lastMove = $derived.by(() => {
    if (!this.previous) return null;
    const { fresh, value } = this.before;
    if (!fresh) return undefined;
    const key = positionKey(this.explorer.walk.chosen);
    const move = value?.moves.find(({ to }) => positionKey(to) === key);
    if (!value || !move) return null;
    const { label, gestures } = move;
    return { label, gestures, player: value.solved.player, playedOn: value.picture };
  });
}
