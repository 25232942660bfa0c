import { bitCount } from '../core/bits';
import { Misreading, quote, readPosition } from '../core/errors';
import { otherSide, playerLetter, SIDES, type Side } from '../core/players';
import { pluralise } from '../core/text';
import { maskOf, ownerAt, type BoardPosition, type BoardRules } from './compiled';

// A position's text: “B: XO./.X./... hands 1-2 scores 0-0”. The mover, the hands and the scores are
// written only in a game where the board does not tell them.

const MAX_SCORE = 999;

/** The sites of each row. They are always in the order of their numbers. */
function rowsOf({ data: { board }, geometry: { sites } }: BoardRules): number[][] {
  const isInRows = sites.every(({ y }, site) => site === 0 || y >= sites[site - 1].y);
  const beginsRow = (site: number): boolean => {
    if (board.shape === 'ring') return board.playOn === 'points' && site === board.points;
    return board.playOn === 'points' && isInRows && sites[site].y > sites[site - 1].y;
  };
  const rows = [[0]];
  for (let site = 1; site < sites.length; site++) {
    if (beginsRow(site)) rows.push([]);
    rows[rows.length - 1].push(site);
  }
  return rows;
}

export class PositionText {
  private readonly rows: number[][];
  private readonly showsMover: boolean;
  private readonly showsHands: boolean;

  constructor(private readonly rules: BoardRules) {
    const { data, sides, start } = rules;
    const patterns = sides.flatMap((side) => side.patterns);
    const givesAgain = sides.some(({ scoring }) => scoring.some(({ again }) => again));
    const losesPieces = patterns.some(({ to, taken }) => to < 0 || taken >= 0);
    this.rows = rowsOf(rules);
    this.showsMover = givesAgain || patterns.some(({ from }) => from >= 0);
    const handsAreOpen = losesPieces || (data.shared && this.showsMover);
    this.showsHands = handsAreOpen && start.hands.some((hand) => hand > 0);
  }

  /** X is A's piece or a shared one, O is B's, and a dot is a free site. */
  board(position: BoardPosition): string {
    const letter = (site: number): string => 'XO.'[ownerAt(position, site) ?? 2];
    return this.rows.map((row) => row.map(letter).join('')).join('/');
  }

  format(position: BoardPosition): string {
    const mover = this.showsMover ? `${playerLetter(position.mover)}: ` : '';
    const hands = this.showsHands ? ` hands ${position.hands.join('-')}` : '';
    const scores = this.rules.hasScores ? ` scores ${position.scores.join('-')}` : '';
    return `${mover}${this.board(position)}${hands}${scores}`;
  }

  compact(position: BoardPosition): string {
    return this.format(position).replace(/ (hands|scores)/g, '');
  }

  /** Throws a `bad-input` error. */
  parse(text: string): BoardPosition {
    const advice = `Write it like ${this.format(this.rules.start)}, with X for ${
      this.rules.data.shared ? 'a piece' : 'A, O for B'
    } and a dot for a free site.`;
    return readPosition(text, advice, () => this.read(text));
  }

  private read(typed: string): BoardPosition {
    // An editor may have made three dots into one character, or a hyphen into a dash.
    const text = typed.normalize('NFKC').toUpperCase().replace(/[–—−]/g, '-').trim();
    const [, letter, board, numbers = ''] =
      /^(?:([AB])\s*:?)?([^]*?)((?:HAND|SCORE|[1-9]|0\s*[-,:]\s*\d)[^]*)?$/.exec(text) ?? [];
    const pieces = this.readPieces(board);
    const named = letter ? SIDES['AB'.indexOf(letter)] : undefined;
    const mover = this.showsMover ? (named ?? this.rules.start.mover) : this.moverAt(pieces);
    if (named !== undefined && named !== mover)
      throw new Misreading(`with these pieces it is ${playerLetter(mover)}’s turn`);
    const pairs = this.readPairs(numbers);
    const hands = pairs.hands ?? this.handsAt(pieces);
    for (const side of SIDES) {
      const most = this.rules.start.hands[side];
      if (hands[side] > most)
        throw new Misreading(
          `${playerLetter(side)} has at most ${pluralise(most, 'piece')} in hand`,
        );
    }
    return { pieces, hands, scores: pairs.scores ?? this.scoresAt(pieces), mover };
  }

  private readPieces(board: string): BoardPosition['pieces'] {
    const { shared } = this.rules.data;
    const rows = board
      .trim()
      .split(/\s*[/|\n]\s*/)
      .map((row) => row.replace(/\s/g, '').replace(/[_□-]/g, '.'));
    const letters = Array.from(rows.join(''));
    const stray = letters.find((each) => !(shared ? 'X.' : 'XO.').includes(each));
    if (stray !== undefined)
      throw new Misreading(`${quote(stray)} is not ${shared ? 'X' : 'X, O'} or a dot`);
    const wanted = this.rules.geometry.sites.length;
    if (letters.length !== wanted)
      throw new Misreading(
        `it has ${pluralise(letters.length, 'site')}, and the board has ${wanted}`,
      );
    const ragged = rows.findIndex((row, index) => row.length !== this.rows.at(index)?.length);
    if (rows.length > 1 && this.rows.length > 1 && ragged >= 0)
      throw new Misreading(`row ${ragged + 1} is not as long as the board’s`);
    const sitesWith = (letter: string): number =>
      maskOf(letters.flatMap((each, site) => (each === letter ? [site] : [])));
    return [sitesWith('X'), sitesWith('O')];
  }

  /** The hands and the scores that follow the board. Without their words, they come in that order. */
  private readPairs(numbers: string): Partial<Pick<BoardPosition, 'hands' | 'scores'>> {
    const expected = [
      ...(this.showsHands ? (['hands'] as const) : []),
      ...(this.rules.hasScores ? (['scores'] as const) : []),
    ];
    const pairs: Partial<Pick<BoardPosition, 'hands' | 'scores'>> = {};
    const pair = /(?:(HAND|SCORE)S?\s*:?\s*)?(\d+)\s*[-,:]\s*(\d+)[\s,]*/g;
    if (numbers.replace(pair, '') !== '')
      throw new Misreading(`${quote(numbers.toLowerCase())} is not a pair of numbers, such as 2-1`);
    for (const [whole, word, a, b] of numbers.matchAll(pair)) {
      const key = expected.find(
        (each) => !pairs[each] && (!word || each.startsWith(word.toLowerCase())),
      );
      if (!key)
        throw new Misreading(`this game has no use for ${quote(whole.trim().toLowerCase())}`);
      if (Math.max(Number(a), Number(b)) > MAX_SCORE)
        throw new Misreading(`a number is at most ${MAX_SCORE}`);
      pairs[key] = [Number(a), Number(b)];
    }
    return pairs;
  }

  /** How many more pieces each side has on the board than at the start. Shared ones are put in turn. */
  private placed(pieces: BoardPosition['pieces']): number[] {
    const { data, start } = this.rules;
    const more = SIDES.map((side) => bitCount(pieces[side]) - bitCount(start.pieces[side]));
    if (!data.shared) return more;
    return SIDES.map((side) => (side === start.mover ? Math.ceil : Math.floor)(more[0] / 2));
  }

  /** In a game where the sides only place, in turn. */
  private moverAt(pieces: BoardPosition['pieces']): Side {
    const first = this.rules.start.mover;
    const placed = this.placed(pieces);
    const lead = placed[first] - placed[otherSide(first)];
    if (lead === 0 || lead === 1) return lead === 0 ? first : otherSide(first);
    throw new Misreading('the sides place in turn, and one of them has too many pieces');
  }

  private handsAt(pieces: BoardPosition['pieces']): BoardPosition['hands'] {
    if (this.showsHands) {
      if (this.rules.start.pieces.every((mask, side) => mask === pieces[side]))
        return this.rules.start.hands;
      throw new Misreading('it does not say how many pieces are in hand');
    }
    const placed = this.placed(pieces);
    const [a, b] = this.rules.start.hands.map((hand, side) => {
      if (hand > 0 && placed[side] > hand)
        throw new Misreading(`${playerLetter(side)} has only ${pluralise(hand, 'piece')} to place`);
      return hand > 0 ? hand - placed[side] : 0;
    });
    return [a, b];
  }

  /** Scores may be left out until a group is complete. */
  private scoresAt(pieces: BoardPosition['pieces']): BoardPosition['scores'] {
    const { sides, data } = this.rules;
    const hasScored = (side: Side): boolean =>
      sides[side].scoring.some(({ group }) => (group & ~pieces[data.shared ? 0 : side]) === 0);
    if (SIDES.some(hasScored)) throw new Misreading('it does not give the scores');
    return [0, 0];
  }
}
