import { NOUGHT, showExact, type Fraction } from '../core/fraction';

/** What a node is worth to MAX. The rank is compared first, so that a game's true win outranks any evaluation. */
export interface Score {
  /** 1 for a game that is won and −1 for one that is lost, ±∞ for the ends of an open window, and otherwise 0. */
  rank: number;
  amount: Fraction;
}

export const LOWEST: Score = { rank: -Infinity, amount: NOUGHT };
export const HIGHEST: Score = { rank: Infinity, amount: NOUGHT };

export function scoreOf(amount: Fraction): Score {
  return { rank: 0, amount };
}

/** Negative, 0 or positive as `a` is less than, equal to or more than `b`. */
export function compareScores(a: Score, b: Score): number {
  if (a === b) return 0;
  return a.rank === b.rank ? a.amount.compare(b.amount) : Math.sign(a.rank - b.rank);
}

export function higher(a: Score, b: Score): Score {
  return compareScores(b, a) > 0 ? b : a;
}

export function lower(a: Score, b: Score): Score {
  return compareScores(b, a) < 0 ? b : a;
}

const LONGEST_SCORE = 12;

/** Beside evaluations, which may be larger than 1, a won or lost game is written as a word. */
export function showScore({ rank, amount }: Score, besideEvaluations = false): string {
  if (!Number.isFinite(rank)) return rank > 0 ? '+∞' : '−∞';
  if (rank !== 0 && besideEvaluations) return rank > 0 ? 'win' : 'loss';
  return showExact(amount, LONGEST_SCORE);
}
