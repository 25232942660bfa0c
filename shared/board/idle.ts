// Rules that could never apply in play from the start. They change no answer, so the game is still
// solved, but they are seldom what was meant.
import { bitCount } from '../core/bits';
import { otherSide, SIDES, type Side } from '../core/players';
import type { BoardRules, Mask, Pattern } from './compiled';
import { remedyOf, RulesFault, Unfinished } from './fault';
import { goalOf, groupsOf, isMet } from './goals';
import { forwardOf, isFor, SIDE_KEYS } from './names';
import { sideName } from './nouns';
import { allows, patternsOf } from './patterns';
import type { EndData, MoveData } from './schema';

/** By side: every site where its pieces might ever stand, and perhaps a few more. */
type Range = [Mask, Mask];

function ownAndEnemy({ data }: BoardRules, masks: Range, side: Side): [own: Mask, enemy: Mask] {
  return data.shared ? [masks[0] | masks[1], 0] : [masks[side], masks[otherSide(side)]];
}

function hasHand({ sides, start }: BoardRules, side: Side): boolean {
  return sides[side].hasEndlessHand || start.hands[side] > 0;
}

/** Whether the pieces that a pattern needs could get to their sites. Those in its way might leave. */
function mightAllow(rules: BoardRules, range: Range, side: Side, pattern: Pattern): boolean {
  if (pattern.from < 0 && !hasHand(rules, side)) return false;
  return allows({ ...pattern, notOwn: 0, notEnemy: 0 }, ...ownAndEnemy(rules, range, side));
}

function rangeOf(rules: BoardRules): Range {
  const range: Range = [...rules.start.pieces];
  let hasGrown = true;
  while (hasGrown) {
    hasGrown = false;
    for (const side of SIDES) {
      for (const pattern of rules.sides[side].patterns) {
        const isNew = pattern.to >= 0 && ((range[side] >>> pattern.to) & 1) === 0;
        if (!isNew || !mightAllow(rules, range, side, pattern)) continue;
        range[side] |= 1 << pattern.to;
        hasGrown = true;
      }
    }
  }
  return range;
}

function idleMove(rules: BoardRules, range: Range, move: MoveData, index: number): RulesFault[] {
  const { data, geometry } = rules;
  const path = ['moves', index];
  const movers = SIDES.filter((side) => isFor(move, side));
  const idle = movers.filter((side) => {
    const patterns = patternsOf(move, { data, geometry, side, path });
    return !patterns.some((pattern) => mightAllow(rules, range, side, pattern));
  });
  if (idle.length === 0) return [];
  const [side] = idle;
  const name = sideName(data, SIDE_KEYS[side]);
  const problem = `${idle.length > 1 ? 'Neither side can ever' : `${name} can never`} make this move.`;
  if (move.kind === 'place' || move.kind === 'drop')
    return [new RulesFault(path, problem, 'Check its conditions, and the pieces in hand.')];
  const facing = `${SIDE_KEYS[side]} faces ${forwardOf(data, side)}`;
  const cure = `Check its directions (${facing}), and where the pieces start.`;
  return [new RulesFault(path, problem, cure)];
}

/** Whether one move allows all that another does, for each side that the other is for. */
function covers({ data, geometry }: BoardRules, wider: MoveData, move: MoveData): boolean {
  if (wider.kind !== move.kind || (wider.side && wider.side !== move.side)) return false;
  return SIDES.filter((side) => isFor(move, side)).every((side) => {
    const spelledOut = (each: MoveData): string[] =>
      patternsOf(each, { data, geometry, side, path: [] }).map((pattern) =>
        JSON.stringify(pattern),
      );
    const allowed = new Set(spelledOut(wider));
    return spelledOut(move).every((pattern) => allowed.has(pattern));
  });
}

/** Most often, the wider move was meant for the other side alone. Of two alike, the later is needless. */
function needlessMove(rules: BoardRules, move: MoveData, index: number): RulesFault[] {
  const { data } = rules;
  const wider = data.moves.findIndex(
    (other, at) =>
      at !== index && covers(rules, other, move) && (at < index || !covers(rules, move, other)),
  );
  if (wider < 0) return [];
  const path = ['moves', index];
  if (!move.side || data.moves[wider].side)
    return [
      new Unfinished(
        path,
        'Another move already allows all of this.',
        'Change one, or remove this.',
      ),
    ];
  const other = move.side === 'A' ? 'B' : 'A';
  return [
    new RulesFault(
      path,
      `A move for both sides already lets ${sideName(data, move.side)} do all of this.`,
      `Keep that move for ${other}, or remove this.`,
      remedyOf(`Keep that move for ${other}`, ['moves', wider, 'side'], other),
    ),
  ];
}

/** The most pieces that a side could have on the board at once. */
function mostPieces(rules: BoardRules, side: Side): number {
  const { data, sides, start } = rules;
  const givers: readonly Side[] = data.shared ? SIDES : [side];
  if (givers.some((giver) => sides[giver].hasEndlessHand)) return Infinity;
  const [own] = ownAndEnemy(rules, start.pieces, side);
  return givers.reduce<number>((count, giver) => count + start.hands[giver], bitCount(own));
}

/** Why a side could never meet an end, if that is so. */
function obstacle(rules: BoardRules, range: Range, side: Side, end: EndData): string | null {
  const { data, geometry, sides } = rules;
  const setting = { data, geometry, side, path: [] };
  const [own] = ownAndEnemy(rules, range, side);
  const outOfRange = 'the moves bring no piece to where it would be needed';
  switch (end.kind) {
    case 'row':
    case 'group': {
      const most = mostPieces(rules, side);
      const groups = groupsOf(end, setting).filter((group) => bitCount(group) <= most);
      if (groups.length === 0) return 'there are too few pieces';
      return groups.some((group) => (group & ~own) === 0) ? null : outOfRange;
    }
    case 'reach':
    case 'join':
      return isMet(goalOf(end, { end: 0, result: 'win' }, setting), own, 0, 0) ? null : outOfRange;
    case 'out': {
      const leavers = data.shared ? SIDES : [side];
      const mayLeave = leavers.some((each) => sides[each].patterns.some(({ to }) => to < 0));
      const mayBeTaken = sides[otherSide(side)].patterns.some(({ taken }) => taken >= 0);
      return mayLeave || mayBeTaken ? null : 'no move captures a piece, or takes one off the board';
    }
    case 'past':
    case 'stuck':
      return null;
  }
}

function idleEnd(rules: BoardRules, range: Range, end: EndData, index: number): RulesFault[] {
  const sides = SIDES.filter((side) => isFor(end, side));
  const obstacles = sides.map((side) => obstacle(rules, range, side, end));
  if (obstacles.includes(null)) return [];
  const path = ['ends', index];
  const problem = `This can never happen: ${obstacles[0]}.`;
  const cure = 'Change the pieces or the moves, or remove this end.';
  return [new RulesFault(path, problem, cure, remedyOf('Remove this end', path))];
}

function stuckAtStart(rules: BoardRules): RulesFault[] {
  const { data, sides, start } = rules;
  const { mover, hands, pieces } = start;
  function isLegal(pattern: Pattern): boolean {
    if (pattern.from < 0 && !hasHand(rules, mover)) return false;
    if (pattern.afterPlacing && hands[mover] > 0) return false;
    return allows(pattern, ...ownAndEnemy(rules, pieces, mover));
  }
  if (sides[mover].patterns.some(isLegal)) return [];
  const problem = `${sideName(data, data.first)} has no first move, so the game is over at once.`;
  return [new RulesFault(['moves'], problem, 'Change the moves, or where the pieces start.')];
}

/** Each is certain. A rule that is idle for a deeper reason may go unnoticed. */
export function idleRules(rules: BoardRules): RulesFault[] {
  const { moves, ends } = rules.data;
  const range = rangeOf(rules);
  // An idle move is the likely cause of the rest, so they are not told beside it.
  const idleMoves = moves.flatMap((move, index) => idleMove(rules, range, move, index));
  if (idleMoves.length > 0) return idleMoves;
  const idleEnds = ends.flatMap((end, index) => idleEnd(rules, range, end, index));
  const needless = moves.flatMap((move, index) => needlessMove(rules, move, index));
  return [...needless, ...stuckAtStart(rules), ...idleEnds];
}
