import type { Explanation, FramesBlock } from '../../document/blocks';
import { cellPart } from '../../figure/pictures/picture';
import { formatPosition, type ListRules } from '../impartial/list-rules';
import type { Numbers } from '../impartial/numbers';

const TITLE = 'Strategy stealing';

/** The proof that the first player wins a whole bar, played out on this one. */
export function strategyStealing(
  rules: ListRules,
  position: Numbers,
  isLost: (bar: Numbers) => boolean,
): Explanation {
  const rows = position.length;
  const columns = position[0];
  if (rows * columns === 1) {
    const only = 'Only the poison is left. This is the one whole bar that the first player loses.';
    return { title: TITLE, blocks: [only] };
  }
  if (position[rows - 1] < columns) {
    const bitten =
      'The argument needs a square that every bite removes, and so holds only for a whole bar. Go back to one to see it played out.';
    return { title: TITLE, blocks: [bitten] };
  }
  const frame = (bar: Numbers, caption: string, ...marked: string[]): FramesBlock['frames'][0] => ({
    picture: rules.picture(bar, position),
    caption,
    marked,
  });
  const nibbled = [...position.slice(0, -1), columns - 1];
  const corner = frame(position, '1. Bite the top right square', cellPart(rows - 1, columns - 1));
  const idea =
    'Either biting just the top right square wins, or the opponent has a winning reply to it. Every bite removes that square anyway, so the reply could have been played first. Either way the first player wins.';
  const replies: { bar: Numbers; bite: string }[] = [];
  rules.eachMove(nibbled, (to, row, column) => {
    if (isLost(to)) replies.push({ bar: [...to], bite: cellPart(row, column) });
  });
  const reply = replies.at(0);
  const frames = reply
    ? [
        corner,
        frame(nibbled, '2. The reply that would win', reply.bite),
        frame(position, '3. So play that bite first', reply.bite),
        frame(reply.bar, '4. The same bar, for them'),
      ]
    : [corner, frame(nibbled, '2. No reply wins')];
  const here = reply
    ? `Here the small bite loses, to the reply that leaves ${formatPosition(rules, reply.bar)}. Steal that reply. The argument alone does not say which bite it is: that comes from the solver.`
    : 'Here the small bite wins, and there is nothing to steal.';
  return { title: TITLE, blocks: [idea, { kind: 'frames', name: TITLE, frames }, here] };
}
