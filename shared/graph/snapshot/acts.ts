// An act is a move's words and gestures, without where it leads. A game has few, and uses them again and again.
import type { Side } from '../../core/players';
import type { PlayableMove } from '../../figure/pictures/gestures';
import { turnedBy, type Description, type Game } from '../model/game';
import type { PoolWriter } from './pool';
import { Turning } from './turning';

/** One move that can really be played. Symmetry may have merged several into a move of the game. */
export interface ActedMove {
  to: number;
  act: number;
  symmetry: number;
}

/** Past this many acts with one label, the pool finds one sooner than a search of the list does. */
const MAX_NAMESAKES = 32;

function areSame(a: readonly string[] = [], b: readonly string[] = []): boolean {
  return a.length === b.length && a.every((each, index) => each === b[index]);
}

function isSameAct(a: PlayableMove, b: PlayableMove): boolean {
  return (
    a.verbatim === b.verbatim &&
    a.gestures.length === b.gestures.length &&
    a.gestures.every((gesture, index) => areSame(gesture, b.gestures[index])) &&
    areSame(a.labels, b.labels)
  );
}

export class Acts {
  /** For each act: what it is on the board as each symmetry turns it. */
  readonly images: Record<number, number[]> = {};
  /** By label. That tells nearly all acts apart, and is far quicker than asking the pool. */
  private readonly known = new Map<string, { move: PlayableMove; act: number }[]>();
  private readonly turning: Turning | undefined;

  constructor(
    private readonly game: Game,
    private readonly pool: PoolWriter,
  ) {
    this.turning = game.symmetries && new Turning(game.symmetries.permutations);
  }

  movesAt(position: number, side: Side): ActedMove[] {
    const moves = this.movesOn(this.game, position, side);
    if (this.turning) this.learnImages(this.turning, position, side, moves);
    return moves;
  }

  private movesOn(board: Description<number>, position: number, side: Side): ActedMove[] {
    const acted: ActedMove[] = [];
    for (const move of board.moves(position, side)) {
      const { to, ways, verbatim } = move;
      if (!ways) acted.push({ to, act: this.actOf(move), symmetry: 0 });
      for (const way of ways ?? [])
        acted.push({ to, act: this.actOf({ ...way, verbatim }), symmetry: way.symmetry });
    }
    return acted;
  }

  private actOf(move: PlayableMove): number {
    const { label, verbatim, gestures, labels } = move;
    const namesakes = this.known.get(label) ?? [];
    const same = namesakes.find((each) => isSameAct(each.move, move));
    if (same) return same.act;
    const act = this.pool.add({ label, verbatim, gestures, labels });
    if (namesakes.length < MAX_NAMESAKES) this.known.set(label, [...namesakes, { move, act }]);
    return act;
  }

  /** A move's image is the move on the turned board that leaves the image of what it leaves. */
  private learnImages(turning: Turning, position: number, side: Side, moves: ActedMove[]): void {
    const { game, images } = this;
    const fresh = moves.filter(({ act }) => !(act in images));
    if (fresh.length === 0) return;
    const leaves = (to: number, symmetry: number): string => turnedBy(game, symmetry).format(to);
    for (const { act } of fresh) images[act] = [];
    for (const symmetry of game.symmetries?.permutations.keys() ?? []) {
      const turned = this.movesOn(turnedBy(game, symmetry), position, side);
      const byResult = new Map(turned.map((move) => [leaves(move.to, move.symmetry), move.act]));
      for (const move of fresh) {
        const image = byResult.get(leaves(move.to, turning.compose(move.symmetry, symmetry)));
        if (image === undefined) throw new Error('A symmetry does not keep the moves.');
        images[move.act][symmetry] = image;
      }
    }
  }
}
