import { otherSide, playerLetter } from '../core/players';
import { pluralise } from '../core/text';
import type { Move, MoveName } from '../figure/pictures/move';
import type { Description } from '../graph/model/game';
import { sitesOf, type BoardPosition, type BoardRules, type Pattern } from './compiled';
import { leadOf } from './judge';
import { allows } from './patterns';
import { STATE_SIZE, type Referee } from './referee';
import { PositionText } from './text';

// A board game on plain positions: what is shown and typed, as against what is solved.

/** A legal move. */
export interface BoardMove {
  pattern: Pattern;
  to: BoardPosition;
  /** The points that it scores. */
  gain: number;
}

/** How a game is shown, which its rules do not settle. */
export interface Presentation extends Pick<Description<BoardPosition>, 'picture' | 'parts'> {
  /** The ways to play a move on the picture. */
  gestures(move: BoardMove): string[][];
  merit?: (position: BoardPosition, move: BoardMove, preference: string) => number;
  /** For a game with its own way of writing positions and moves. */
  reword?: (game: Description<BoardPosition>) => Description<BoardPosition>;
}

/** One move for each distinct successor, in the order of the rules and then of the sites. */
export function boardMoves(referee: Referee, position: BoardPosition): BoardMove[] {
  const { data, sides } = referee.rules;
  const { mover, pieces, scores } = position;
  const owner = data.shared ? 0 : mover;
  const own = pieces[owner];
  const enemy = pieces[otherSide(owner)];
  const [a, b, stage] = referee.stateOf(position);
  const count = referee.forward(a, b, stage);
  const { patterns } = sides[mover];
  const byPattern = new Map<number, BoardMove>();
  for (let index = 0; index < count; index++) {
    const to = referee.positionAt(referee.found, STATE_SIZE * index);
    const [left = -1] = sitesOf(own & ~to.pieces[owner]);
    const [entered = -1] = sitesOf(to.pieces[owner] & ~own);
    const [taken = -1] = sitesOf(enemy & ~to.pieces[otherSide(owner)]);
    const which = patterns.findIndex(
      (each) =>
        each.from === left &&
        each.to === entered &&
        each.taken === taken &&
        allows(each, own, enemy),
    );
    byPattern.set(which, { pattern: patterns[which], to, gain: to.scores[mover] - scores[mover] });
  }
  return Array.from(byPattern)
    .sort(([one], [other]) => one - other)
    .map(([, move]) => move);
}

function wordsOf({ data, geometry }: BoardRules, pattern: Pattern): MoveName & { action: string } {
  const { kind } = pattern;
  const [from, to, taken] = [pattern.from, pattern.to, pattern.taken].map((site) =>
    site < 0 ? '' : geometry.sites[site].name,
  );
  if (kind === 'off') return { label: `leave the board from ${from}`, action: `${from}→off` };
  if (kind === 'drop') return { label: `drop to ${to}`, action: to };
  if (kind === 'place')
    return { label: `${data.board.playOn === 'lines' ? 'draw' : 'place on'} ${to}`, action: to };
  if (kind === 'fly') return { label: `move from ${from} to ${to}`, action: `${from}→${to}` };
  if (taken === '') return { label: `${kind} from ${from} to ${to}`, action: `${from}→${to}` };
  if (taken === to) return { label: `capture ${to} from ${from}`, action: `${from}×${to}` };
  return {
    label: `jump from ${from} to ${to}, capturing ${taken}`,
    action: `${from}×${taken}→${to}`,
  };
}

export function plainBoardGame(
  referee: Referee,
  presentation: Presentation,
): Description<BoardPosition> {
  const { rules, judge } = referee;
  const { merit } = presentation;
  const text = new PositionText(rules);
  function moveOf(position: BoardPosition, move: BoardMove): Move<BoardPosition> {
    const { label, action } = wordsOf(rules, move.pattern);
    return {
      to: move.to,
      label: move.gain > 0 ? `${label}, for ${pluralise(move.gain, 'point')}` : label,
      action,
      gestures: presentation.gestures(move),
      merit: merit && ((preference) => merit(position, move, preference)),
    };
  }
  const game: Description<BoardPosition> = {
    start: rules.start,
    first: rules.start.mover,
    turns: {
      sideNames: [playerLetter(0), playerLetter(1)],
      reportsForFirstSide: false,
      side: ({ mover }) => mover,
      player: ({ mover }) => playerLetter(mover),
    },
    ending: (position) => judge.ending(...position.pieces, position),
    finalLead: rules.hasScores ? leadOf : undefined,
    moves: (position) => boardMoves(referee, position).map((move) => moveOf(position, move)),
    format: (position) => text.format(position),
    compact: (position) => text.compact(position),
    state: (position) => text.compact(position),
    parse(typed) {
      const position = text.parse(typed);
      return { position, mover: position.mover };
    },
    picture: (position, mover) => presentation.picture(position, mover),
    parts: presentation.parts,
  };
  return presentation.reword?.(game) ?? game;
}
