import { badInput } from '../../core/errors';
import { Fraction } from '../../core/fraction';
import { opposite, playerLetter, type Outcome, type Side } from '../../core/players';
import type { Progress } from '../../core/progress';
import type { Move } from '../../figure/pictures/move';
import type { Picture } from '../../figure/pictures/picture';
import { childLister, starterOf } from '../../graph/analysis/game-space';
import { sideAfter, turnedBy, type Game } from '../../graph/model/game';
import { numberWithMover, withoutMover } from '../../graph/model/with-mover';
import { SEARCH_PLAYERS } from '../model/sketch';
import {
  checkTreeSize,
  grownTree,
  newNode,
  newSet,
  type GameTree,
  type TreeNode,
} from '../model/tree';
import { Cache } from '../../core/memoize';

type LastMove = Pick<Picture, 'lastMove' | 'before'>;

/** Without symmetry, a move counts once for each set of pieces that it can be made with. */
function waysOf(
  { action, to, gestures, ways }: Move<number>,
  symmetry: boolean,
): { action: string; to: number; gesture?: string[]; turn?: number }[] {
  const count = symmetry
    ? 1
    : new Set(gestures.map((parts) => String([...new Set(parts)].sort()))).size;
  return Array.from({ length: Math.max(1, count) }, (_, way) => ({
    action: action + '′'.repeat(way),
    to,
    gesture: gestures.at(0),
    turn: ways?.[0].symmetry,
  }));
}

/** The top of a solved game's tree, in which a win pays 1 whatever the score. */
export interface TreeTop {
  /** The position at its root, and the side to move there. */
  root: [position: number, side: Side];
  /** How many moves deep it goes. A node that is cut short there is paid its outcome. */
  levels: number;
  /** The side that is the tree's first player. */
  firstPlayer: Side;
  /** With best play, for the side to move. */
  outcomeAt: (position: number) => Outcome;
}

/** A board game with every history as a node of its own. The winner gets 1, or with scores its lead, and the loser pays that. */
export function unfoldTree(
  game: Game,
  words: Pick<GameTree, 'title' | 'comment'>,
  symmetry: boolean,
  progress: Progress,
  treeTop?: TreeTop,
): GameTree {
  const firstPlayer = treeTop?.firstPlayer ?? 0;
  const sides = [...(game.turns?.sideNames ?? [playerLetter(0), playerLetter(1)])];
  if (firstPlayer === 1) sides.reverse();
  // A search speaks of MAX and MIN, and the game's rules of its own sides.
  const players = treeTop ? sides.map((side, seat) => `${SEARCH_PLAYERS[seat]} (${side})`) : sides;
  const payment = (name: string, gain: number): TreeNode['payment'] => ({
    name,
    payoffs: [new Fraction(gain), new Fraction(-gain)],
  });
  const payments = {
    win: payment(`Won by ${players[0]}`, 1),
    loss: payment(`Won by ${players[1]}`, -1),
    draw: payment('A draw', 0),
  };
  const cutShort = {
    win: payment(`Cut short: ${players[0]} wins with best play`, 1),
    loss: payment(`Cut short: ${players[1]} wins with best play`, -1),
    draw: payment('Cut short: a draw with best play', 0),
  };
  const forFirstPlayer = (outcome: Outcome, side: Side): Outcome =>
    side === firstPlayer ? outcome : opposite(outcome);
  const paymentsByLead = new Cache<number, TreeNode['payment']>();
  function paymentAt(end: number, side: Side): TreeNode['payment'] {
    const ending = forFirstPlayer(game.ending(end), side);
    if (treeTop || !game.finalLead || ending === 'draw') return payments[ending];
    const lead = Math.abs(game.finalLead(end));
    const gain = ending === 'win' ? lead : -lead;
    const name = `Won by ${players[ending === 'win' ? 0 : 1]}, ${lead} ahead`;
    return paymentsByLead.get(gain, () => payment(name, gain));
  }
  const known = new Map<
    string,
    { name: string; ways: ReturnType<typeof waysOf>; picture: () => Picture }
  >();
  const path: {
    node: TreeNode;
    position: number;
    side: Side;
    ways: ReturnType<typeof waysOf>;
    picture: () => Picture;
  }[] = [];
  const onPath = new Set<number>();
  let count = 1;

  /** A search takes a position's moves in the order of the board, however that is turned. */
  function movesAt(position: number, side: Side, turn: number): Move<number>[] {
    const moves = turnedBy(game, turn).moves(position, side);
    if (!treeTop) return moves;
    const order = childLister(game)(numberWithMover(position, side)).map(withoutMover);
    return moves.sort((a, b) => order.indexOf(a.to) - order.indexOf(b.to));
  }

  /** `marks` tell of the move that led here, and `turn` is the symmetry that shows the board as that left it. */
  function grow(position: number, side: Side, marks?: () => LastMove, turn = 0): TreeNode {
    if (!treeTop && onPath.has(position))
      throw badInput(
        `Play can come back to ${game.format(position)}, so this game has no finite tree.`,
      );
    const key = `${position} ${side} ${turn}`;
    const shown = turnedBy(game, turn);
    const { name, ways, picture } = known.get(key) ?? {
      name: shown.compact(position),
      ways: movesAt(position, side, turn).flatMap((move) => waysOf(move, symmetry)),
      picture: () => shown.picture(position, side),
    };
    known.set(key, { name, ways, picture });
    const marked = (): Picture => ({ ...picture(), ...marks?.() });
    if (ways.length === 0 || path.length === treeTop?.levels) {
      const paid =
        treeTop && ways.length > 0
          ? cutShort[forFirstPlayer(treeTop.outcomeAt(position), side)]
          : paymentAt(position, side);
      const end = newNode(name, null, [], paid);
      end.picture = marked;
      return end;
    }
    count += ways.length;
    checkTreeSize(count);
    progress('Unfolding the tree', count, null);
    const node = newNode(
      name,
      newSet(
        side === firstPlayer ? 0 : 1,
        '',
        ways.map(({ action }) => action),
      ),
    );
    node.picture = marked;
    path.push({ node, position, side, ways, picture });
    onPath.add(position);
    return node;
  }

  const [start, starter] = treeTop?.root ?? [game.start, starterOf(game)];
  const root = grow(start, starter);
  for (let top; (top = path.at(-1));) {
    const way = top.ways.at(top.node.children.length);
    const { side, picture } = top;
    const marks = (): LastMove => ({
      lastMove: way?.gesture,
      before: picture(),
    });
    if (way) top.node.children.push(grow(way.to, sideAfter(game, side, way.to), marks, way.turn));
    else onPath.delete(path.splice(-1)[0].position);
  }
  return grownTree({ ...words, players }, root);
}
