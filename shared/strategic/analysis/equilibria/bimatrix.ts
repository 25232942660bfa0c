import { Fraction } from '../../../core/fraction';
import { PROGRESS_MASK, type Progress } from '../../../core/progress';
import { Tableau } from '../tableau';

// Every extreme equilibrium of a matrix for two players. Each player's mixtures, scaled, form a
// polytope, and an equilibrium is a corner of each in which all that is played is a best reply.

/** By a player's own strategy, and then by the other's. */
export type PayoffRows = bigint[][];

/** The most edges of a player's polytope to walk along, and the most pairs of corners to compare. */
const MAX_EDGES = 1_200_000;
const MAX_COMPARISONS = 100_000_000;
/** A matrix is not tried if it has more ways to choose a basis than one of 14 by 14. */
const MAX_CHOICES = 40_116_600;

/** `played` has a bit for each of the player's strategies, and `replies` for each of the other's best replies. */
interface Corner {
  weights: bigint[];
  played: bigint;
  replies: bigint;
  /** Whether there are more best replies than strategies played. */
  degenerate: boolean;
}

function bitsWhere(values: bigint[], test: (value: bigint) => boolean): bigint {
  return values.reduce(
    (bits, value, index) => (test(value) ? bits | (1n << BigInt(index)) : bits),
    0n,
  );
}

function cornerOf(tableau: Tableau): Corner {
  const values = tableau.values();
  const weights = values.slice(0, tableau.width);
  return {
    weights,
    played: bitsWhere(weights, (weight) => weight > 0n),
    replies: bitsWhere(values.slice(tableau.width), (slack) => slack === 0n),
    degenerate: tableau.basis.some((variable) => values[variable] === 0n),
  };
}

/** The corners of one player's polytope, given the other's payoffs. Null if there are too many. */
function cornersAgainst(theirs: PayoffRows, progress: Progress): Corner[] | null {
  const least = theirs.flat().reduce((min, payoff) => (payoff < min ? payoff : min));
  const rows = theirs.map((row) => [...row.map((payoff) => payoff - least + 1n), 1n]);
  const tableau = new Tableau(rows, theirs[0].length);
  const bitOf = (variable: number): bigint => 1n << BigInt(variable);

  // A depth-first walk along the edges, from the origin. A basis is known by how it differs from the first.
  const seen = new Set([0n]);
  const corners = new Map<string, Corner>();
  const path = [{ basis: 0n, row: -1, column: -1, next: 0 }];
  for (let step = path.at(-1); step; step = path.at(-1)) {
    if (step.next === tableau.width) {
      path.pop();
      if (step.row >= 0) tableau.pivot(step.row, step.column);
      continue;
    }
    const column = step.next++;
    const row = tableau.leavingRow(column);
    const basis = step.basis ^ bitOf(tableau.basis[row]) ^ bitOf(tableau.outside[column]);
    if (seen.has(basis)) continue;
    if (seen.size * tableau.width > MAX_EDGES) return null;
    if (seen.size % 256 === 0) progress('Listing mixed strategies', seen.size, null);
    seen.add(basis);
    tableau.pivot(row, column);
    path.push({ basis, row, column, next: 0 });
    const corner = cornerOf(tableau);
    corners.set(`${corner.played} ${corner.replies}`, corner);
  }
  return [...corners.values()];
}

function pairsOf(first: Corner[], second: Corner[], progress: Progress): Corner[][] | null {
  const isDegenerate = ({ degenerate }: Corner): boolean => degenerate;
  const degenerate = second.filter(isDegenerate);
  const comparisons =
    first.filter(isDegenerate).length * second.length + first.length * degenerate.length;
  if (comparisons > MAX_COMPARISONS) return null;

  // Where neither corner is degenerate, what each plays is exactly the other's replies.
  const plain = second.filter((corner) => !corner.degenerate);
  const byBits = new Map(plain.map((corner) => [`${corner.replies} ${corner.played}`, corner]));
  return first.flatMap((own, index) => {
    if ((index & PROGRESS_MASK) === 0 || own.degenerate)
      progress('Matching best replies', index, first.length);
    const exact = byBits.get(`${own.played} ${own.replies}`) ?? [];
    const candidates = own.degenerate ? second : degenerate.concat(exact);
    const answers = ({ played, replies }: Corner): boolean =>
      (played & own.replies) === played && (own.played & replies) === own.played;
    return candidates.filter(answers).map((other) => [own, other]);
  });
}

function binomial(all: number, chosen: number): number {
  let ways = 1;
  for (let step = 1; step <= chosen; step++) ways = (ways * (all - chosen + step)) / step;
  return ways;
}

/** By player: the strategies that are left once those that another strictly dominates have gone, in turn. */
function undominated(payoffs: PayoffRows[]): number[][] {
  const left = payoffs.map((rows) => [...rows.keys()]);
  for (let before = Infinity; left.flat().length < before;) {
    before = left.flat().length;
    for (const [player, rows] of payoffs.entries()) {
      const beats = (a: number, b: number): boolean =>
        left[1 - player].every((other) => rows[a][other] > rows[b][other]);
      left[player] = left[player].filter((own) => !left[player].some((rival) => beats(rival, own)));
    }
  }
  return left;
}

/** Each is, by player, the probability of every strategy. Null if the matrix is too large. */
export function extremeEquilibria(
  payoffs: PayoffRows[],
  progress: Progress,
): Fraction[][][] | null {
  const left = undominated(payoffs);
  if (binomial(left[0].length + left[1].length, left[0].length) > MAX_CHOICES) return null;
  const restricted = (player: number): PayoffRows =>
    left[player].map((own) => left[1 - player].map((other) => payoffs[player][own][other]));
  const first = cornersAgainst(restricted(1), progress);
  const second = first && cornersAgainst(restricted(0), progress);
  const pairs = first && second && pairsOf(first, second, progress);

  function mixOf({ weights }: Corner, player: number): Fraction[] {
    const sum = weights.reduce((all, weight) => all + weight);
    const byStrategy = new Map(left[player].map((strategy, place) => [strategy, weights[place]]));
    return payoffs[player].map((_, strategy) => new Fraction(byStrategy.get(strategy) ?? 0n, sum));
  }
  return pairs && pairs.map((pair) => pair.map(mixOf));
}
