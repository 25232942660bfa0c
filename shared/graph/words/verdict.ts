import type { Outcome, SideNames } from '../../core/players';
import { formatCount, pluralise } from '../../core/text';
import type { Tone } from '../../figure/styles';
import type { SolvedPosition } from '../drawing/drawing';

/** "B wins", or "B and C win". */
export function wins(name: string): string {
  return `${name} ${name.includes(' and ') ? 'win' : 'wins'}`;
}

/** How a position ends with best play. */
export type Prospect = Pick<SolvedPosition, 'distance' | 'margin'>;

/** " by 2", to follow "wins" or "loses". It is empty for a draw, and in a game without scores. */
export function byMargin({ margin }: Pick<Prospect, 'margin'>): string {
  return margin ? ` by ${formatPoints(Math.abs(margin))}` : '';
}

/** A user's rules may give a lead that is not whole. */
export function formatPoints(points: number): string {
  return points.toLocaleString('en', { maximumSignificantDigits: 12 });
}

/** The heading or the cell that a table gains for margins, if its game has scores. */
export function ifScored<T>(solved: Pick<Prospect, 'margin'> | undefined, cell: T): T[] {
  return solved?.margin === undefined ? [] : [cell];
}

export function toneNames(sides: SideNames): Record<Tone, string> {
  return {
    first: wins(sides[0]),
    second: wins(sides[1]),
    win: 'Player to move wins',
    loss: 'Player to move loses',
    draw: 'Drawn',
  };
}

/** A preset's title that is only a size, which the rules go on to give. */
const SIZE_IN_TITLE = /, \d+((,| by| and) \d+)+$/;

/** A game's title and its rules, with nothing said twice. */
export function describeGame({ title, words }: { title: string; words: string }): string {
  return `${title.replace(SIZE_IN_TITLE, '')}. ${words}`.trim();
}

/** The verdict on a whole game, from its start. */
export function gameVerdict(start: SolvedPosition, sides: SideNames, cyclic: boolean): string {
  if (start.winner === null) {
    if (start.margin !== undefined)
      return `A draw: with best play ${cyclic ? 'nobody ends ahead' : 'the scores end level'}.`;
    return `A draw: with best play ${cyclic ? 'the game never ends' : 'nobody wins'}.`;
  }
  const by = byMargin(start);
  if (start.distance === 0) return `The game is already over: ${wins(sides[start.winner])}${by}.`;
  const winner = sides[start.winner];
  const inTime = `in ${pluralise(start.distance ?? 0, 'move')} with best play.`;
  if (sides[1].includes(' and ')) {
    const loser = sides[1 - start.winner];
    return `${wins(winner)}${by} against ${loser} ${inTime}`;
  }
  return `The ${start.winner === start.side ? 'first' : 'second'} player, ${winner}, wins${by} ${inTime}`;
}

/** The verdict on one position. */
export function positionVerdict(
  solved: Prospect & Pick<SolvedPosition, 'winner'>,
  sides: SideNames,
  over: boolean,
): string {
  if (solved.winner === null) return over ? 'Game over: a draw' : 'Drawn with best play';
  const result = wins(sides[solved.winner]) + byMargin(solved);
  return over ? `Game over: ${result}` : `${result} in ${pluralise(solved.distance ?? 0, 'move')}`;
}

export function trapVerdict(depth: number): string {
  return `A trap: one wrong move loses in ${formatCount(depth)}`;
}

/** What a move does for the player who chooses it. `after` is the position that it leads to. */
export function moveVerdict(result: Outcome, after: Prospect): string {
  const { distance } = after;
  if (distance === null) return 'draws';
  const verb = (result === 'win' ? 'wins' : 'loses') + byMargin(after);
  return distance === 0 ? `${verb} at once` : `${verb} in ${formatCount(distance)}`;
}

/** The same where there is room. Beside a margin, the distance says what it counts. */
export function moveVerdictInFull(result: Outcome, after: Prospect): string {
  const verdict = moveVerdict(result, after);
  if (!after.margin || !after.distance) return verdict;
  return `${verdict} ${after.distance === 1 ? 'move' : 'moves'}`;
}

/** For a table's cell: "W 9", "L 8" or "draw", and with scores "W by 2". */
export function cellVerdict(solved: Prospect & Pick<SolvedPosition, 'outcome'>): string {
  if (solved.outcome === 'draw') return 'draw';
  const letter = solved.outcome === 'win' ? 'W' : 'L';
  return letter + (byMargin(solved) || ` ${solved.distance ?? 0}`);
}

export function strategyTitle(root: SolvedPosition, strategist: string): string {
  const feat = root.winner === null ? `${strategist} can avoid losing` : wins(strategist);
  return `How ${feat} from ${root.named}, against every reply.`;
}
