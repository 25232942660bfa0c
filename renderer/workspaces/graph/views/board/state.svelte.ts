import { untrack } from 'svelte';
import type { Size } from '../../../../../shared/figure/geometry';
import { positionKey, type PositionRef } from '../../../../../shared/graph/drawing/drawing';
import type { MoveReport } from '../../../../../shared/graph/results';
import type { Result } from '../../../../../shared/protocol';
import type { Answer } from '../../../../core/answer.svelte';
import { inspecting, type Explorer } from '../../state/explorer.svelte';
import type { ShownMove } from '../../state/shown-position';

/** How many of the line's last positions are remembered. */
const REMEMBERED = 40;

function moveTo(origin: Result<'inspect'> | undefined, to: PositionRef): MoveReport | undefined {
  const key = positionKey(to);
  return origin?.moves.find((move) => positionKey(move.to) === key);
}

export default class BoardState {
  /** Whether a board is on the screen, in its own view or in a drill or an exercise. */
  shown = $state(false);
  /** The move that the pointer or the focus is on, in a list. */
  pointed = $state.raw<ShownMove>();
  /** What the neighbourhood has to fill, once that has been measured. */
  room = $state.raw<Size>();
  private readonly before: Answer<'inspect'>;
  /** What is known of the positions on the line, by their keys. A move then needs no question about its origin. */
  private seen = $state.raw<Partial<Record<string, Result<'inspect'>>>>({});

  constructor(private readonly explorer: Explorer) {
    this.before = explorer.watch('inspect', () => {
      const { previous } = this;
      if (!previous || !(this.shown || explorer.match.shown)) return null;
      return this.seen[positionKey(previous)] ? null : inspecting(previous);
    });
    $effect(() => {
      const answers = [explorer.hints, this.before.value].filter((each) => each !== undefined);
      untrack(() => this.remember(answers));
    });
  }

  readonly previous = $derived.by(() => this.explorer.walk.soFar.at(-2));

  private readonly origin = $derived.by(
    () => this.previous && this.seen[positionKey(this.previous)],
  );

  /** The move that led to the chosen position, and its picture. Null if none did, and undefined until that is known. */
  readonly lastMove = $derived.by(() => {
    const { previous, origin } = this;
    if (!previous) return null;
    if (!origin) return this.before.refusal === undefined ? undefined : null;
    const move = moveTo(origin, this.explorer.walk.chosen);
    if (!move) return null;
    const { label, gestures } = move;
    return { label, gestures, player: origin.solved.player, playedOn: origin.picture };
  });

  /** The gesture of each move so far, where its position has been seen. */
  get gesturesSoFar(): string[][] {
    const soFar = this.explorer.walk.soFar.slice(-REMEMBERED);
    return soFar
      .slice(1)
      .map((to, step) => moveTo(this.seen[positionKey(soFar[step])], to)?.gestures.at(0) ?? []);
  }

  private remember(answers: Result<'inspect'>[]): void {
    const { soFar } = this.explorer.walk;
    const fresh = Object.fromEntries(answers.map((answer) => [positionKey(answer.solved), answer]));
    const known = { ...this.seen, ...fresh };
    const keys = soFar.slice(-REMEMBERED).map(positionKey);
    this.seen = Object.fromEntries(keys.map((key) => [key, known[key]]));
  }
}
