// A board game's rules in plain sentences, written from its data.
import { SIDES, type Side } from '../core/players';
import { capitalise, formatList, pluralise } from '../core/text';
import { forwardOf, isFor, SIDE_KEYS } from './names';
import { pieceOf, placesText, pluralOf, sideName, siteNoun, waysText, withArticle } from './nouns';
import type { BoardData, BoardGameData, DirectionWord, EndData, Kin, MoveData } from './schema';

/** The directions whose meaning depends on the way that a side faces. */
const RELATIVE = /forward|backward|sideways/;

const LIES: Partial<Record<DirectionWord, string[]>> = {
  straight: ['horizontally', 'vertically'],
  left: ['horizontally'],
  right: ['horizontally'],
  up: ['vertically'],
  down: ['vertically'],
  'up-right': ['on a rising diagonal'],
  'down-left': ['on a rising diagonal'],
  'up-left': ['on a falling diagonal'],
  'down-right': ['on a falling diagonal'],
  clockwise: ['round the ring'],
  anticlockwise: ['round the ring'],
  inward: ['through the centre'],
  outward: ['through the centre'],
};

const KIN: Record<Kin, string> = { enemy: 'an enemy', friend: 'a friend', any: 'a piece' };

const VERBS = { win: 'wins', loss: 'loses', draw: 'draws' };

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

function sentence(...phrases: (string | false | undefined)[]): string {
  return phrases.filter(Boolean).join(' ');
}

function counted(count: number, noun: string): string {
  return pluralise(count, noun, pluralOf(noun));
}

/** Whether any rule depends on the way that a side faces. */
export function needsFacing(data: BoardGameData, side: Side): boolean {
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
  const { start = [], hand } = data.sides[letter];
  const facts = [
    start.length > 0 && `starts on ${placesText(start, 'and')}`,
    saysHand && hand && `has ${counted(hand, pieceOf(data, letter))} in hand`,
    needsFacing(data, side) && `faces ${forwardOf(data, side)}`,
  ].filter((phrase) => typeof phrase === 'string');
  if (facts.length === 0) return [];
  const joined = start.length > 1 && facts.length === 2 ? facts.join(', and ') : formatList(facts);
  return [sentence(sideName(data, letter), joined)];
}

function describeStart(data: BoardGameData): string[] {
  const { A, B } = data.sides;
  const isAlike = A.hand === B.hand && A.piece === B.piece;
  const setUps = SIDES.flatMap((side) => setUpOf(data, side, !isAlike));
  return [
    data.shared && data.board.playOn === 'points' && 'The pieces belong to nobody.',
    setUps.length > 0 && `${setUps.join('; ')}.`,
    isAlike && A.hand && `Each has ${counted(A.hand, pieceOf(data, undefined))} in hand.`,
    data.first === 'B' && 'B moves first.',
  ].filter((each) => typeof each === 'string');
}

/** The way that a move goes. Squares may be neighbours in two senses, so there it is always said. */
function wayOf(move: MoveData, board: BoardData): string {
  if ('directions' in move && move.directions) return waysText(move.directions);
  if (move.kind === 'drop') return 'down';
  if (board.shape !== 'square' || board.playOn === 'lines') return '';
  return waysText([board.darkOnly ? 'diagonal' : 'straight']);
}

/** What the mover does, as a command: "step forward to a free square". */
function actionOf(move: MoveData, data: BoardGameData): string {
  const site = siteNoun(data.board);
  const piece = withArticle(pieceOf(data, move.side));
  const from = 'from' in move && move.from && `from ${placesText(move.from)}`;
  if (move.kind === 'off')
    return sentence(`take ${piece} off the board`, from || 'at the far edge');
  const way = wayOf(move, data.board);
  const target = move.to ? placesText(move.to) : `a free ${site}`;
  const within = move.to && `to ${target}`;
  switch (move.kind) {
    case 'place':
      if (site !== 'line') return `place ${piece} on ${target}`;
      return sentence(data.shared ? 'draw' : 'colour', 'a free line', move.to && `at ${target}`);
    case 'drop':
      return sentence(`drop ${piece}`, way, 'as far as it falls', within);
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
      return sentence(
        'capture',
        way
          ? `by stepping ${sentence(from, way)} onto an enemy`
          : 'a neighbour by stepping onto it',
        !way && from,
        move.to && `at ${target}`,
      );
    case 'slide': {
      const extent = move.allTheWay ? 'as far as possible' : 'any distance';
      const capturing = move.captures && '(capturing an enemy that it ends on)';
      return sentence(
        'slide',
        extent,
        from,
        way || 'in a line',
        `over free ${site}s`,
        within,
        capturing,
      );
    }
    case 'jump': {
      const capturing =
        move.captures && `(capturing it${move.over === 'any' ? ' if it is an enemy' : ''})`;
      return sentence('jump', from, way, `over ${KIN[move.over]}`, capturing, `to ${target}`);
    }
  }
}

/** What a move asks about the neighbours of the site that its piece leaves, or is put on. */
function neighbourWords({ kind, beside, notBeside }: MoveData): string | undefined {
  const stands = kind === 'place' || kind === 'drop' ? 'it lands' : 'the piece starts';
  if (!beside) return notBeside && `unless ${stands} beside ${KIN[notBeside]}`;
  return sentence(
    `if ${stands} beside ${KIN[beside]}`,
    notBeside && `and not beside ${KIN[notBeside]}`,
  );
}

function waitsForHand(move: MoveData): boolean {
  return 'afterPlacing' in move && move.afterPlacing === true;
}

/** A choice of moves, either all or none of which wait for the hand. `subject` is such as "A may". */
function offer(subject: string | undefined, moves: MoveData[], data: BoardGameData): string {
  const all = moves.map((move) => sentence(actionOf(move, data), neighbourWords(move)));
  const words = Array.from(new Set(all));
  // Where several moves go to a free site, that is said once.
  const free = ` to a free ${siteNoun(data.board)}`;
  const first = words.findIndex((each) => each.includes(free));
  const choices = words.map((each, index) => (index > first ? each.replace(free, '') : each));
  const when = moves.some(waitsForHand) && 'once all are placed,';
  return `${capitalise(sentence(when, subject, choices.join(', or ')))}.`;
}

/** One move, as a sentence by itself. */
export function describeMove(move: MoveData, data: BoardGameData): string {
  return offer(move.side && `${sideName(data, move.side)} may`, [move], data);
}

function describeMoves(data: BoardGameData): string[] {
  const isShared = data.moves.some(({ side }) => side === undefined);
  return [undefined, ...SIDE_KEYS].flatMap((side) => {
    const moves = data.moves.filter((move) => move.side === side);
    const subject = side && sentence(side, 'may', isShared && 'also');
    const stages = [moves.filter((move) => !waitsForHand(move)), moves.filter(waitsForHand)];
    return stages.filter((stage) => stage.length > 0).map((stage) => offer(subject, stage, data));
  });
}

/** The ways that a row may lie. It has no direction of its own, so opposite ones are alike. */
function lieOf(directions: readonly DirectionWord[] = ['any']): string {
  if (directions.includes('any')) return '';
  const lies = new Set(directions.flatMap((word) => LIES[word] ?? waysText([word])));
  return formatList(Array.from(lies), 'or');
}

/** What meets an end, as the subject of a sentence: "reaching the far edge". */
function deedOf(end: EndData, data: BoardGameData): string {
  const piece = pieceOf(data, end.side);
  const own = data.shared ? '' : 'of one’s own';
  switch (end.kind) {
    case 'row':
      return sentence(`making ${end.length} in a row`, lieOf(end.directions));
    case 'group': {
      if (end.groups === 'triangles') return sentence('completing a triangle', own);
      if (end.groups === 'boxes') return sentence('completing a box', own);
      const groups = end.groups.map((group) => placesText(group, 'and'));
      const some = groups.length > 1 ? `any one group (${groups.join('; ')})` : groups[0];
      return `${data.shared ? 'filling' : 'holding'} ${some}`;
    }
    case 'reach':
      return `reaching ${end.sites ? placesText(end.sites) : 'the far edge'}`;
    case 'past':
      return `getting ${withArticle(piece)} level with or past every enemy`;
    case 'join':
      return `joining ${placesText(end.from)} to ${placesText(end.to)}`;
    case 'out':
      return end.left === 0
        ? `having no ${pluralOf(piece)} left`
        : `being down to ${counted(end.left, piece)}`;
    case 'stuck':
      return 'having no move';
  }
}

/** One end, as a sentence. `subject` is what to call the side that it is for, if it is for one. */
export function describeEnd(
  end: EndData,
  data: BoardGameData,
  subject: string | undefined = end.side,
): string {
  const fillsBoard = data.moves.every(
    (move) => Object.keys(move).length === 1 && move.kind === 'place',
  );
  const hasHands = data.sides.A.hand !== undefined || data.sides.B.hand !== undefined;
  if (end.kind === 'stuck' && end.result === 'draw' && !end.side && fillsBoard && !hasHands)
    return 'A full board is a draw.';
  if (end.kind === 'stuck' && !end.side) return `Whoever cannot move ${VERBS[end.result]}.`;
  const deed = deedOf(end, data);
  const effect = end.result === 'score' ? 'scores 1' : VERBS[end.result];
  const isAgain = end.result === 'score' && end.again;
  if (subject) return `${subject} ${effect} by ${deed}${isAgain ? ', and moves again' : ''}.`;
  return `${capitalise(deed)} ${effect}${isAgain ? ', and gives another move' : ''}.`;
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
  // Having no move is tried last, wherever it is listed.
  const ends = data.ends.toSorted(
    (a, b) => Number(a.kind === 'stuck') - Number(b.kind === 'stuck'),
  );
  return [
    describeBoard(data.board),
    ...describeStart(data),
    ...describeMoves(data),
    ...ends.map((end) => describeEnd(end, data)),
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
