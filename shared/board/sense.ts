import { bitCount } from '../core/bits';
import { otherSide, SIDES, type Side } from '../core/players';
import { pluralise } from '../core/text';
import { sitesOf, type BoardRules } from './compiled';
import { remedyOf, RulesFault, Unfinished, type DataPath } from './fault';
import { isMet } from './goals';
import { forwardOf, isFor, SIDE_KEYS } from './names';
import { sideName } from './nouns';
import type { BoardGameData, EndData, MoveData } from './schema';

// Rules that have the right form, but contradict each other or could never apply.

/** How many pieces in hand to suggest, where no row says how many are needed. */
const USUAL_HAND = 3;

const UNSHARE = remedyOf('Give each side its own pieces', ['shared'], false);

export function isPlacing({ kind }: { kind: MoveData['kind'] }): boolean {
  return kind === 'place' || kind === 'drop';
}

export function places({ moves }: BoardGameData, side: Side): boolean {
  return moves.some((move) => isPlacing(move) && isFor(move, side));
}

export function startsEmpty({ sides }: BoardGameData): boolean {
  return SIDE_KEYS.every((key) => !sides[key].start?.length);
}

export function hasHands({ sides }: BoardGameData): boolean {
  return SIDE_KEYS.some((key) => sides[key].hand !== undefined);
}

/** The moves, of which none waits for a hand to empty unless one of its sides places. */
export function withoutWaiting(data: BoardGameData): MoveData[] {
  return data.moves.map((move) => {
    const mayWait = SIDES.some((side) => isFor(move, side) && places(data, side));
    if (mayWait || !('afterPlacing' in move)) return move;
    const copy = { ...move };
    delete copy.afterPlacing;
    return copy;
  });
}

/** The moves that are left when nothing is placed. */
export function withoutPlacing(data: BoardGameData): MoveData[] {
  return withoutWaiting({ ...data, moves: data.moves.filter((move) => !isPlacing(move)) });
}

function checkSide(data: BoardGameData, side: Side): void {
  const key = SIDE_KEYS[side];
  const name = sideName(data, key);
  if (!data.moves.some((move) => isFor(move, side))) {
    const cure = `Add a move for ${key}, or give one to both sides.`;
    throw new Unfinished(['moves'], `${name} has no way to move.`, cure);
  }
  if (data.sides[key].hand && !places(data, side)) {
    const other = otherSide(side);
    const isForBoth = data.sides[SIDE_KEYS[other]].hand && !places(data, other);
    const place = isForBoth ? { kind: 'place' } : { kind: 'place', side: key };
    throw new Unfinished(
      ['sides', key, 'hand'],
      `${name} has pieces in hand, and no move that puts one on the board.`,
      'Add a move that places or drops, or empty the hand.',
      remedyOf('Add a move that places', ['moves'], [place, ...data.moves]),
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
  const isEndless = (side: Side): boolean =>
    isFor(rule, side) && places(data, side) && data.sides[SIDE_KEYS[side]].hand === undefined;
  const keys = SIDES.filter(isEndless).map((side) => SIDE_KEYS[side]);
  if (keys.length === 0) return;
  const given = data.sides.A.hand ?? data.sides.B.hand;
  const hand = given || (data.ends.find((end) => end.kind === 'row')?.length ?? USUAL_HAND);
  const whose = keys.length === 1 ? keys[0] : 'each side';
  const problem =
    keys.length === 1
      ? `${sideName(data, keys[0])} never runs out of pieces to place.`
      : 'Neither side ever runs out of pieces to place.';
  const fillHands = {
    label: `Give ${whose} ${pluralise(hand, 'piece')}`,
    changes: keys.map((key) => ({ path: ['sides', key, 'hand'], value: hand })),
  };
  const howMany = `how many ${whose} has in hand`;
  const moving = withoutPlacing(data);
  if (moving.length === 0) throw new Unfinished(path, problem, `Say ${howMany}.`, fillHands);
  const stopPlacing = remedyOf('Do without placing', ['moves'], moving);
  // Games on the dark squares, like draughts, start with their pieces set out.
  const isSetOut = !startsEmpty(data) || (data.board.shape === 'square' && data.board.darkOnly);
  if (isSetOut && !hasHands(data)) {
    const cure = `Do without placing if the pieces start on the board, or say ${howMany}.`;
    throw new Unfinished(path, problem, cure, stopPlacing, fillHands);
  }
  const cure = `Say ${howMany}, or do without placing.`;
  throw new Unfinished(path, problem, cure, fillHands, stopPlacing);
}

function checkMove(data: BoardGameData, move: MoveData, path: DataPath): void {
  const key = keyOfEnemy(move);
  if (data.shared && key !== undefined) {
    const isCapture = key === 'kind' || key === 'captures';
    throw new RulesFault(
      [...path, key],
      'The pieces are shared, so none is an enemy.',
      `Give each side its own, or ${isCapture ? 'do without captures' : 'let any piece count'}.`,
      isCapture ? UNSHARE : remedyOf('Let any piece count', [...path, key], 'any'),
    );
  }
  if (move.kind === 'jump' && move.captures && move.over === 'friend') {
    throw new RulesFault(
      [...path, 'captures'],
      'Only an enemy can be captured.',
      'Jump over an enemy, or do not capture.',
      remedyOf('Do not capture', [...path, 'captures']),
    );
  }
  if (move.beside && (move.notBeside === move.beside || move.notBeside === 'any')) {
    throw new RulesFault(
      [...path, 'notBeside'],
      'The neighbour that this move needs is one that it also forbids.',
      'Remove one of the two conditions.',
    );
  }
  if ('afterPlacing' in move && move.afterPlacing)
    checkHandEmpties(data, move, [...path, 'afterPlacing']);
}

function checkEnd(data: BoardGameData, end: EndData, index: number): void {
  const path = ['ends', index];
  if (end.kind === 'out') checkHandEmpties(data, end, path);
  if (end.kind === 'past' && data.shared) {
    const problem = 'The pieces are shared, so there is no enemy to get past.';
    throw new RulesFault(path, problem, 'Give each side its own, or choose another end.', UNSHARE);
  }
  if ('again' in end && end.again && end.result !== 'score') {
    throw new RulesFault(
      [...path, 'again'],
      'This ends the game, so nobody can move again.',
      'Let it score instead, or give no extra move.',
      remedyOf('Give no extra move', [...path, 'again']),
    );
  }
  const isRepeat = (earlier: EndData): boolean =>
    earlier.kind === 'stuck' && SIDES.some((side) => isFor(earlier, side) && isFor(end, side));
  if (end.kind === 'stuck' && data.ends.slice(0, index).some(isRepeat)) {
    throw new RulesFault(
      path,
      'An earlier end already says what having no move means.',
      'Remove one, or give each to one side.',
      remedyOf('Keep the earlier one', path),
    );
  }
}

function checkScores({ moves, ends }: BoardGameData): void {
  if (!ends.some(({ result }) => result === 'score')) return;
  const ending = ends.findIndex(({ result }) => result !== 'score');
  if (ending >= 0) {
    throw new RulesFault(
      ['ends', ending],
      'A game with scores goes on until there is no move, and the higher score then wins.',
      'Remove this end, or let nothing score.',
      remedyOf('Remove this end', ['ends', ending]),
    );
  }
  const moving = moves.findIndex((move) => !isPlacing(move));
  if (moving >= 0) {
    throw new RulesFault(
      ['moves', moving],
      'A piece that moves could complete a group again and again, and score without end.',
      'Only place or drop pieces, or let nothing score.',
      remedyOf('Remove this move', ['moves', moving]),
    );
  }
}

export function checkData(data: BoardGameData): void {
  if (data.moves.length === 0)
    throw new Unfinished(['moves'], 'The game has no moves yet.', 'Add a move to begin.');
  for (const side of SIDES) checkSide(data, side);
  data.moves.forEach((move, index) => checkMove(data, move, ['moves', index]));
  data.ends.forEach((end, index) => checkEnd(data, end, index));
  checkScores(data);
}

function checkHasPieces({ data, sides, start }: BoardRules, side: Side): void {
  const count = bitCount(start.pieces[data.shared ? 0 : side]) + start.hands[side];
  const mayBeGiven = data.shared && places(data, otherSide(side));
  if (count > 0 || sides[side].hasEndlessHand || mayBeGiven) return;
  const key = SIDE_KEYS[side];
  const cure = `Put some on the board${places(data, side) ? ' or in its hand' : ', or add a move that places them'}.`;
  throw new Unfinished(['sides', key], `${sideName(data, key)} has no pieces yet.`, cure);
}

function checkNothingMet({ data, sides, start }: BoardRules, side: Side): void {
  const own = start.pieces[data.shared ? 0 : side];
  const enemy = data.shared ? 0 : start.pieces[otherSide(side)];
  const met = sides[side].goals.find((goal) => isMet(goal, own, enemy, start.hands[side]));
  if (!met) return;
  const problem = `${sideName(data, SIDE_KEYS[side])} meets this end before any move is made.`;
  const end = data.ends[met.end];
  let cure = 'Start its pieces elsewhere, or change the end.';
  if (end.kind === 'out')
    cure = `Give it more than ${pluralise(end.left, 'piece')}, or change the end.`;
  else if (end.kind === 'past' || (end.kind === 'reach' && !end.sites))
    cure = `It faces ${forwardOf(data, side)}. Change which way is forward, or start its pieces elsewhere.`;
  throw new RulesFault(['ends', met.end], problem, cure);
}

export function checkStart(rules: BoardRules): void {
  const { geometry, start } = rules;
  const contested = sitesOf(start.pieces[0] & start.pieces[1]);
  if (contested.length > 0) {
    const problem = `Both sides start on ${geometry.sites[contested[0]].name}.`;
    throw new RulesFault(['sides', 'B', 'start'], problem, 'Leave it to one of them.');
  }
  for (const side of SIDES) checkHasPieces(rules, side);
  for (const side of SIDES) checkNothingMet(rules, side);
}
