// A board game's rules in plain sentences, written from its data.
import { SIDES, type Side } from '../core/players';
import { capitalise, formatList, pluralise } from '../core/text';
import { forwardOf, isFor, SIDE_KEYS } from './names';
import type { BoardData, BoardGameData, DirectionWord, EndData, Kin, MoveData } from './schema';

type Letter = 'A' | 'B';

const EDGES = ['top', 'bottom', 'left', 'right'];

const REGION = /^(top|bottom|left|right|all|ring|row ?\d+|column ?\d+)$/i;

const DIRECTIONS: Partial<Record<DirectionWord, string>> = {
  'forward-diagonal': 'diagonally forward',
  'backward-diagonal': 'diagonally backward',
  straight: 'along a row or column',
  diagonal: 'diagonally',
  any: 'in any direction',
};

/** The directions whose meaning depends on the way that a side faces. */
const RELATIVE = /forward|backward|sideways/;

const KIN: Record<Kin, string> = { enemy: 'an enemy', friend: 'a friend', any: 'a piece' };

const VERBS = { win: 'wins', loss: 'loses', draw: 'draws' };

function siteNoun({ shape, playOn }: BoardData): string {
  if (playOn === 'lines') return 'line';
  if (shape === 'square') return 'square';
  return shape === 'hexagonal' ? 'cell' : 'point';
}

function describeBoard(board: BoardData): string {
  if (board.shape === 'ring') {
    const ring = `A ring of ${board.points} points`;
    if (board.joinAll) return `${ring}${board.centre ? ' and a centre' : ''}, all joined.`;
    return board.centre ? `${ring}, each joined to the centre.` : `${ring}.`;
  }
  if (board.shape === 'points') return `A board of ${pluralise(board.points.length, 'point')}.`;
  const size = `${board.rows} by ${board.columns}`;
  const cut = board.without?.length ? `, without ${formatList(board.without)}` : '';
  if (board.playOn === 'lines') return `A grid of ${size} dots${cut}.`;
  if (board.shape === 'hexagonal') return `A board of ${size} hexagons${cut}.`;
  return `${board.darkOnly ? 'The dark squares of a' : 'A'} board of ${size}${cut}.`;
}

function placeWords(name: string): string {
  if (EDGES.includes(name)) return `the ${name} edge`;
  if (name === 'centre' || name === 'ring') return `the ${name}`;
  return name === 'all' ? 'any site' : name.replace(/^(row|column)(\d+)$/, '$1 $2');
}

function places(names: readonly string[], joiner = 'or'): string {
  const isRun = names.every((name, index) => name === String(Number(names[0]) + index));
  if (isRun && names.length > 2) return `${names[0]} to ${names[names.length - 1]}`;
  return formatList(names.map(placeWords), joiner);
}

function ways(directions: readonly DirectionWord[] | undefined): string {
  const words = (directions ?? []).map((direction) => DIRECTIONS[direction] ?? direction);
  return formatList(words, 'or');
}

function sentence(...phrases: (string | false | undefined)[]): string {
  return phrases.filter(Boolean).join(' ');
}

function pieceOf({ sides }: BoardGameData, side: Letter | undefined): string {
  if (side) return sides[side].piece ?? 'piece';
  return sides.A.piece === sides.B.piece ? (sides.A.piece ?? 'piece') : 'piece';
}

function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** Whether any rule depends on the way that a side faces. */
function needsFacing(data: BoardGameData, side: Side): boolean {
  const rules = [...data.moves, ...data.ends].filter((rule) => isFor(rule, side));
  return rules.some((rule) => {
    if (rule.kind === 'off') return !rule.from;
    if (rule.kind === 'reach') return !rule.sites;
    if (rule.kind === 'past') return true;
    return 'directions' in rule && RELATIVE.test(String(rule.directions));
  });
}

/** "A starts on r1c1 and faces up". Its pieces are named if the other side's have another name. */
function setUpOf(data: BoardGameData, side: Side, saysHand: boolean): string[] {
  const letter = SIDE_KEYS[side];
  const { piece, start = [], hand } = data.sides[letter];
  const facts = [
    start.length > 0 && `starts on ${places(start, 'and')}`,
    saysHand && hand && `has ${pluralise(hand, pieceOf(data, letter))} in hand`,
    needsFacing(data, side) && `faces ${forwardOf(data, side)}`,
  ].filter((phrase) => typeof phrase === 'string');
  if (facts.length === 0) return [];
  const isAlone = start.length === 1 && !REGION.test(start[0]);
  const isNamed = piece !== undefined && piece !== pieceOf(data, undefined);
  const joined = facts.join(start.length > 1 ? ', and ' : ' and ');
  return [sentence(letter, isNamed && `(the ${piece}${isAlone ? '' : 's'})`, joined)];
}

function describeStart(data: BoardGameData): string[] {
  const { A, B } = data.sides;
  const isAlike = A.hand === B.hand && A.piece === B.piece;
  const setUps = SIDES.flatMap((side) => setUpOf(data, side, !isAlike));
  return [
    data.shared && data.board.playOn === 'points' && 'The pieces belong to nobody.',
    setUps.length > 0 && `${setUps.join('; ')}.`,
    isAlike && A.hand && `Each has ${pluralise(A.hand, pieceOf(data, undefined))} in hand.`,
    data.first === 'B' && 'B moves first.',
  ].filter((each) => typeof each === 'string');
}

/** What the mover does, as a command: "step forward to a free square". */
function actionOf(move: MoveData, data: BoardGameData): string {
  const site = siteNoun(data.board);
  const piece = withArticle(pieceOf(data, move.side));
  const from = 'from' in move && move.from && `from ${places(move.from)}`;
  if (move.kind === 'off') return sentence('leave the board', from || 'at the far edge');
  const way = 'directions' in move ? ways(move.directions) : '';
  const target = move.to ? places(move.to) : `a free ${site}`;
  const within = move.to && `to ${target}`;
  switch (move.kind) {
    case 'place':
      if (site !== 'line') return `place ${piece} on ${target}`;
      return sentence(data.shared ? 'draw' : 'colour', 'a free line', move.to && `at ${target}`);
    case 'drop':
      return sentence(`drop ${piece}`, way || 'down', 'as far as it falls', within);
    case 'step':
      return sentence(
        'step',
        from,
        way,
        `to ${way || move.to ? target : `a free neighbouring ${site}`}`,
      );
    case 'fly':
      return sentence(`move ${piece}`, from, `to ${move.to ? target : `any free ${site}`}`);
    case 'capture':
      return sentence('capture', way ? `one ${site}` : 'a neighbour', from, way, within);
    case 'slide': {
      const extent = move.allTheWay ? 'as far as possible' : 'any distance';
      const capturing = move.captures && '(capturing an enemy that it ends on)';
      return sentence('slide', from, way, extent, `over free ${site}s`, within, capturing);
    }
    case 'jump': {
      const capturing = move.captures && '(capturing it)';
      return sentence('jump', from, way, `over ${KIN[move.over]}`, capturing, `to ${target}`);
    }
  }
}

function moveWords(move: MoveData, data: BoardGameData): string {
  const conditions = [
    move.beside && `beside ${KIN[move.beside]}`,
    move.notBeside && `not beside ${KIN[move.notBeside]}`,
  ].filter((each) => each !== undefined);
  return sentence(
    actionOf(move, data),
    conditions.length > 0 && `when ${formatList(conditions)}`,
    'afterPlacing' in move && move.afterPlacing && 'once all are placed',
  );
}

function describeMoves(data: BoardGameData): string[] {
  const isShared = data.moves.some(({ side }) => side === undefined);
  return [undefined, ...SIDE_KEYS].flatMap((side) => {
    const moves = data.moves.filter((move) => move.side === side);
    if (moves.length === 0) return [];
    const words = moves.map((move) => moveWords(move, data));
    // Where several moves go to a free site, that is said once.
    const free = ` to a free ${siteNoun(data.board)}`;
    const first = words.findIndex((each) => each.includes(free));
    const choices = words
      .map((each, index) => (index > first ? each.replace(free, '') : each))
      .join(', or ');
    return side ? `${side} may ${isShared ? 'also ' : ''}${choices}.` : `${capitalise(choices)}.`;
  });
}

/** What meets an end, as the subject of a sentence: "reaching the far edge". */
function deedOf(end: EndData, data: BoardGameData): string {
  const piece = pieceOf(data, end.side);
  const own = data.shared ? '' : 'of one’s own';
  switch (end.kind) {
    case 'row':
      return sentence(`making ${end.length} in a row`, ways(end.directions));
    case 'group': {
      if (end.groups === 'triangles') return sentence('completing a triangle', own);
      if (end.groups === 'boxes') return sentence('completing a box', own);
      return `holding ${end.groups.map((group) => places(group, 'and')).join(', or ')}`;
    }
    case 'reach':
      return `reaching ${end.sites ? places(end.sites) : 'the far edge'}`;
    case 'past':
      return 'having no enemy ahead';
    case 'join':
      return `joining ${places(end.from)} to ${places(end.to)}`;
    case 'out':
      return end.left === 0
        ? `having no ${piece} left`
        : `being down to ${pluralise(end.left, piece)}`;
    case 'stuck':
      return 'having no move';
  }
}

function describeEnd(end: EndData, data: BoardGameData): string {
  const fillsBoard = data.moves.every(
    (move) => Object.keys(move).length === 1 && move.kind === 'place',
  );
  const hasHands = data.sides.A.hand !== undefined || data.sides.B.hand !== undefined;
  if (end.kind === 'stuck' && end.result === 'draw' && !end.side && fillsBoard && !hasHands)
    return 'A full board is a draw.';
  const deed = deedOf(end, data);
  const effect = end.result === 'score' ? 'scores 1' : VERBS[end.result];
  const again = end.result === 'score' && end.again ? ', and gives another move' : '';
  return end.side
    ? `${end.side} ${effect} by ${deed}${again}.`
    : `${capitalise(deed)} ${effect}${again}.`;
}

/** What happens to a side that has no move, where the data leaves that unsaid. */
function describeBeingStuck({ ends }: BoardGameData): string[] {
  if (ends.some(({ result }) => result === 'score')) return ['The higher score wins.'];
  const isUnsaid = (letter: string): boolean =>
    !ends.some(({ kind, side = letter }) => kind === 'stuck' && side === letter);
  const sides = ['A', 'B'].filter(isUnsaid);
  if (sides.length === 2) return ['Whoever cannot move loses.'];
  return sides.map((side) => `${side} loses by having no move.`);
}

/** The rules, a sentence each. */
export function describeBoardGame(data: BoardGameData): string[] {
  return [
    describeBoard(data.board),
    ...describeStart(data),
    ...describeMoves(data),
    ...data.ends.map((end) => describeEnd(end, data)),
    ...describeBeingStuck(data),
  ];
}

/** How to read a position's text and a move's, for under a figure. */
export function readingOf({ board, shared, ends }: BoardGameData): string {
  const site = siteNoun(board);
  const pieces = shared ? `X for a ${site} that is taken` : 'X for A, O for B';
  const hasScores = ends.some(({ result }) => result === 'score');
  const isGrid = board.shape === 'square' || board.shape === 'hexagonal';
  return sentence(
    `A position lists its ${site}s, with ${pieces} and a dot for a free one${hasScores ? ', and then the scores' : ''}.`,
    isGrid && 'r1c2 is row 1, column 2.',
    site === 'line' && 'A line is named by its two ends.',
  );
}
