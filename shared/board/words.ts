// What a condition can say of a position on a board.
import type { Example, Word, Words } from '../conditions/vocabulary';
import { bitCount } from '../core/bits';
import { otherSide, playerLetter, type Side } from '../core/players';
import { ownerAt, type BoardPosition, type BoardRules } from './compiled';
import type { BoardGameData } from './schema';

type BoardWords = Words<BoardPosition>;

function number(about: string, read: (position: BoardPosition) => number): Word<BoardPosition> {
  return { type: 'number', read, about };
}

/** A cell's word is its name. Any other begins with `at_`, so that a point called 3 or win is a word of its own. */
export function siteWord(name: string): string {
  const plain = name.toLowerCase().replace(/[^\p{L}\d]+/gu, '_');
  return /^r\d+c\d+/.test(plain) ? plain : `at_${plain}`;
}

const OWN_PIECES: BoardWords = {
  mine: number('how many pieces the player to move has on the board', ({ pieces, mover }) =>
    bitCount(pieces[mover]),
  ),
  theirs: number('how many pieces the other player has on the board', ({ pieces, mover }) =>
    bitCount(pieces[otherSide(mover)]),
  ),
};

const HANDS: BoardWords = {
  hand: number(
    'how many pieces the player to move has in hand',
    ({ hands, mover }) => hands[mover],
  ),
  their_hand: number(
    'how many pieces the other player has in hand',
    ({ hands, mover }) => hands[otherSide(mover)],
  ),
};

const SCORES: BoardWords = {
  score: number('the points of the player to move', ({ scores, mover }) => scores[mover]),
  lead: number(
    'how far ahead that is',
    ({ scores, mover }) => scores[mover] - scores[otherSide(mover)],
  ),
  their_score: number('the other player’s points', ({ scores, mover }) => scores[otherSide(mover)]),
};

/** The words that every board has. `names` are its sites', in the order of their bits. */
function pieceWords(names: readonly string[], areShared: boolean): BoardWords {
  const count = ({ pieces }: BoardPosition): number => bitCount(pieces[0] | pieces[1]);
  const contentOf = (position: BoardPosition, site: number): string => {
    const owner = ownerAt(position, site);
    if (owner === null) return 'free';
    return areShared ? 'taken' : playerLetter(owner);
  };
  const contents = areShared ? '"taken" or "free"' : '"A", "B" or "free"';
  const sites = names.map((name, site): [string, Word<BoardPosition>] => [
    siteWord(name),
    {
      type: 'text',
      read: (position) => contentOf(position, site),
      about: `what stands on ${name}: ${contents}`,
    },
  ]);
  return {
    pieces: number('how many pieces are on the board', count),
    ...(areShared ? {} : OWN_PIECES),
    free: number('how many sites are free', (position) => names.length - count(position)),
    turn: {
      type: 'text',
      read: ({ mover }) => playerLetter(mover),
      about: 'who is to move: "A" or "B"',
    },
    ...Object.fromEntries(sites),
  };
}

/** Where the game ends with a line of one's own pieces: how many each player could still complete. */
function lineWords({ data, sides }: BoardRules): BoardWords {
  const linesOf = sides.map(({ goals }) =>
    goals.flatMap((goal) => (goal.kind === 'groups' ? goal.groups : [])),
  );
  if (data.shared || !linesOf.flat().some((line) => bitCount(line) > 1)) return {};
  const countOpen = ({ pieces }: BoardPosition, side: Side): number =>
    linesOf[side].filter((line) => (line & pieces[otherSide(side)]) === 0).length;
  return {
    lines: number('how many lines are still open to the player to move', (position) =>
      countOpen(position, position.mover),
    ),
    their_lines: number('how many lines are still open to the other player', (position) =>
      countOpen(position, otherSide(position.mover)),
    ),
  };
}

export function boardWords(rules: BoardRules): BoardWords {
  const { data, geometry, start, hasScores } = rules;
  const names = geometry.sites.map(({ name }) => name);
  return {
    ...lineWords(rules),
    ...(start.hands.some((count) => count > 0) ? HANDS : {}),
    ...(hasScores ? SCORES : {}),
    ...pieceWords(names, data.shared),
  };
}

/** Conditions to offer as examples. They can be asked whatever the size of the board. */
export function exampleConditions({ shared, moves, ends }: BoardGameData): Example[] {
  if (ends.some(({ result }) => result === 'score'))
    return [{ text: 'win and score < their_score', about: 'Winning from behind.' }];
  const losesPieces = moves.some(({ kind }) => kind === 'capture' || kind === 'off');
  if (losesPieces && !shared)
    return [{ text: 'win and mine < theirs', about: 'Winning with fewer pieces on the board.' }];
  return [{ text: 'win and turn = "B"', about: 'Where B is to move, and wins.' }];
}
