import { bitCount } from '../core/bits';
import { otherSide, SIDES, type Side } from '../core/players';
import { pluralise } from '../core/text';
import { sitesOf, type BoardRules } from './compiled';
import { RulesFault, type DataPath } from './fault';
import { isMet } from './goals';
import { isFor, SIDE_KEYS } from './names';
import type { BoardGameData, EndData, MoveData } from './schema';

// Rules that have the right form, but contradict each other or could never apply.

export function isPlacing({ kind }: { kind: MoveData['kind'] }): boolean {
  return kind === 'place' || kind === 'drop';
}

export function places({ moves }: BoardGameData, side: Side): boolean {
  return moves.some((move) => isPlacing(move) && isFor(move, side));
}

function checkSide(data: BoardGameData, side: Side): void {
  const key = SIDE_KEYS[side];
  const { hand } = data.sides[key];
  if (!data.moves.some((move) => isFor(move, side)))
    throw new RulesFault(['moves'], `${key} has no way to move.`, `Add a move for ${key}.`);
  if (hand && !places(data, side)) {
    throw new RulesFault(
      ['sides', key, 'hand'],
      `${key} has pieces in hand, and no move that puts one on the board.`,
      'Add a move that places or drops, or empty the hand.',
    );
  }
}

/** The key under which a move speaks of an enemy's piece, if it does. */
function keyOfEnemy(move: MoveData): string | undefined {
  if (move.kind === 'capture') return 'kind';
  if ('captures' in move && move.captures) return 'captures';
  if (move.kind === 'jump' && move.over === 'enemy') return 'over';
  if (move.beside === 'enemy') return 'beside';
  return move.notBeside === 'enemy' ? 'notBeside' : undefined;
}

/** Refuses a rule that waits for a hand to empty, if one of its sides never runs out. */
function checkHandEmpties(data: BoardGameData, rule: MoveData | EndData, path: DataPath): void {
  for (const side of SIDES) {
    const key = SIDE_KEYS[side];
    if (!isFor(rule, side) || !places(data, side) || data.sides[key].hand !== undefined) continue;
    const cure = `Say how many pieces ${key} has in hand.`;
    throw new RulesFault(path, `${key} never runs out of pieces to place.`, cure);
  }
}

function checkMove(data: BoardGameData, move: MoveData, path: DataPath): void {
  const key = keyOfEnemy(move);
  if (data.shared && key !== undefined) {
    const cure = key === 'kind' || key === 'captures' ? 'do without captures' : 'write any';
    const problem = 'The pieces are shared, so none is an enemy.';
    throw new RulesFault([...path, key], problem, `Give each side its own, or ${cure}.`);
  }
  if (move.kind === 'jump' && move.captures && move.over === 'friend') {
    const cure = 'Jump over an enemy, or do not capture.';
    throw new RulesFault([...path, 'captures'], 'Only an enemy can be captured.', cure);
  }
  if ('afterPlacing' in move && move.afterPlacing)
    checkHandEmpties(data, move, [...path, 'afterPlacing']);
}

function checkEnd(data: BoardGameData, end: EndData, index: number): void {
  const path = ['ends', index];
  if (end.kind === 'out') checkHandEmpties(data, end, path);
  if (end.kind === 'past' && data.shared) {
    const problem = 'The pieces are shared, so there is no enemy to get past.';
    throw new RulesFault(path, problem, 'Give each side its own, or choose another end.');
  }
  if ('again' in end && end.again && end.result !== 'score') {
    const problem = 'This ends the game, so nobody can move again.';
    throw new RulesFault([...path, 'again'], problem, 'Let it score instead, or remove again.');
  }
  const isRepeat = (earlier: EndData): boolean =>
    earlier.kind === 'stuck' && SIDES.some((side) => isFor(earlier, side) && isFor(end, side));
  if (end.kind === 'stuck' && data.ends.slice(0, index).some(isRepeat)) {
    const problem = 'An earlier end already says what having no move means.';
    throw new RulesFault(path, problem, 'Remove one, or give each to one side.');
  }
}

function checkScores({ moves, ends }: BoardGameData): void {
  if (!ends.some(({ result }) => result === 'score')) return;
  const ending = ends.findIndex(({ result }) => result !== 'score');
  if (ending >= 0) {
    throw new RulesFault(
      ['ends', ending],
      'A game with scores goes on until there is no move, and the higher score then wins.',
      'Remove this end, or let no group score.',
    );
  }
  const moving = moves.findIndex((move) => !isPlacing(move));
  if (moving >= 0) {
    throw new RulesFault(
      ['moves', moving],
      'A piece that moves could complete a group again and again, and score without end.',
      'Only place or drop pieces, or let no group score.',
    );
  }
}

export function checkData(data: BoardGameData): void {
  for (const side of SIDES) checkSide(data, side);
  data.moves.forEach((move, index) => checkMove(data, move, ['moves', index]));
  data.ends.forEach((end, index) => checkEnd(data, end, index));
  checkScores(data);
}

export function checkStart({ data, geometry, sides, start }: BoardRules): void {
  const contested = sitesOf(start.pieces[0] & start.pieces[1]);
  if (contested.length > 0) {
    const problem = `Both sides start on ${geometry.sites[contested[0]].name}.`;
    throw new RulesFault(['sides', 'B', 'start'], problem, 'Leave it to one of them.');
  }
  for (const side of SIDES) {
    const key = SIDE_KEYS[side];
    const own = start.pieces[data.shared ? 0 : side];
    const enemy = data.shared ? 0 : start.pieces[otherSide(side)];
    const mayBeGiven = data.shared && places(data, otherSide(side));
    const count = bitCount(own) + start.hands[side];
    if (count === 0 && !sides[side].hasEndlessHand && !mayBeGiven) {
      const cure = 'Put some on the board or in its hand.';
      throw new RulesFault(['sides', key], `${key} has no pieces.`, cure);
    }
    const met = sides[side].goals.find((goal) => isMet(goal, own, enemy, start.hands[side]));
    if (!met) continue;
    const cure =
      met.kind === 'out'
        ? `Give it more than ${pluralise(met.left, 'piece')}, or change the end.`
        : 'Start its pieces elsewhere, or change the end.';
    throw new RulesFault(['ends', met.end], `${key} meets this end before any move is made.`, cure);
  }
}
