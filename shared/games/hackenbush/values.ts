import { tooLarge } from '../../core/errors';
import { SIDES } from '../../core/players';
import {
  mayCut,
  type EdgeColour,
  type HackenbushEdge,
} from '../../figure/pictures/hackenbush-graph';
import { DEEPEST, type Algebra } from '../../values/algebra/algebra';
import { dyadic, floor, negative, plus, ZERO, type Dyadic } from '../../values/algebra/dyadic';
import { birthday, isNumber, nimberOf, type Value } from '../../values/algebra/value';
import { branchesOf, stemLengths, type HackenbushBranch } from './branches';
import { searchTangle, type TangleValues } from './tangle';

/** A value with its plain number kept apart, which spares a large tree from storing every one. */
interface Worth {
  number: Dyadic;
  rest: Value;
}

/** A blue edge under x is worth (x + n) / 2^(n − 1), for the least n that takes x + n past 1. */
function underBlue(above: Dyadic): Dyadic {
  const count = above.numerator > 0n ? 1n : floor(negative(above)) + 2n;
  const { numerator, exponent } = plus(above, dyadic(count));
  return dyadic(numerator, exponent + Number(count) - 1);
}

/** Values the positions of one picture, by theorems where it can and by search where it must. */
export class HackenbushValues {
  private readonly searched: { root: number; bits: Map<number, number>; valueOf: TangleValues }[] =
    [];
  /** By an edge's colour and what it holds up: the value of the two together. */
  private readonly stacked: Record<EdgeColour, Map<Value, Value>> = {
    L: new Map(),
    R: new Map(),
    G: new Map(),
  };

  /** The edges must be bare. */
  constructor(
    private readonly edges: readonly HackenbushEdge[],
    private readonly algebra: Algebra,
  ) {}

  of(among: readonly number[]): Value {
    const { algebra } = this;
    const loads = new Map<number | null, Worth>();
    const loadOn = (vertex: number | null): Worth =>
      loads.get(vertex) ?? { number: ZERO, rest: algebra.zero };
    algebra.progress('Working out values', 0, null);
    const branches = branchesOf(this.edges, among);
    const stemOf = stemLengths(branches);
    for (const branch of branches) {
      const { number, rest } =
        branch.kind === 'tangle'
          ? this.split(this.tangle(branch))
          : this.under(this.edges[branch.edge].colour, loadOn(branch.top), stemOf(branch.root));
      const load = loadOn(branch.root);
      loads.set(branch.root, {
        number: plus(load.number, number),
        rest: algebra.add(load.rest, rest),
      });
    }
    return this.joined(loadOn(0));
  }

  private joined({ number, rest }: Worth): Value {
    return number.numerator === 0n ? rest : this.algebra.add(rest, this.algebra.compact(number));
  }

  private split(value: Value): Worth {
    return isNumber(value)
      ? { number: value.stops[0], rest: this.algebra.zero }
      : { number: ZERO, rest: value };
  }

  /**
   * By the colon principle, only the value of what an edge holds up matters. `stem` counts the edges
   * beneath this one that hold up nothing else.
   */
  private under(colour: EdgeColour, above: Worth, stem: number): Worth {
    const { algebra } = this;
    if (colour !== 'G' && above.rest === algebra.zero) {
      const number =
        colour === 'L' ? underBlue(above.number) : negative(underBlue(negative(above.number)));
      return { number, rest: algebra.zero };
    }
    const value = this.joined(above);
    const heap = colour === 'G' ? nimberOf(value) : null;
    if (heap !== null) return this.split(algebra.nimber(heap + 1));
    // Unless this makes a number, each edge of the stem adds a day, so they need not be valued first.
    const daysToCome = colour !== 'G' && isNumber(value) ? 0 : stem;
    if (birthday(value) + BigInt(daysToCome) > DEEPEST)
      throw tooLarge(
        `Where green is mixed with other colours, what one edge holds up must be born by day ${DEEPEST}. Make the picture less tall.`,
      );
    return this.split(this.ordinalSum(colour, value));
  }

  /** Either cut the edge, and lose all, or move in what it holds up. */
  private ordinalSum(colour: EdgeColour, above: Value): Value {
    const { algebra } = this;
    const stacked = this.stacked[colour];
    const known = stacked.get(above);
    if (known) return known;
    const [left, right] = SIDES.map((side) => {
      const moves = algebra.optionsOf(above, side).map((option) => this.ordinalSum(colour, option));
      // A move that keeps a side's own edge is better than cutting it.
      const cuts = colour === 'G' || (mayCut(side, colour) && moves.length === 0);
      return cuts ? [algebra.zero, ...moves] : moves;
    });
    // An edge keeps the order among the games that it holds up, so these options are canonical already.
    const value = isNumber(above) ? algebra.game(left, right) : algebra.canonical([left, right]);
    stacked.set(above, value);
    return value;
  }

  /** One search serves for everything that cutting leaves of a tangle. */
  private tangle({ root, edges, green }: HackenbushBranch & { kind: 'tangle' }): Value {
    if (edges.every((edge) => this.edges[edge].colour === 'G')) return this.algebra.nimber(green);
    let search = this.searched.find(
      (each) => each.root === root && edges.every((edge) => each.bits.has(edge)),
    );
    if (!search) {
      const valueOf = searchTangle(
        edges.map((edge) => this.edges[edge]),
        root,
        this.algebra,
      );
      const bits = new Map(edges.map((edge, i) => [edge, 1 << i]));
      search = { root, bits, valueOf };
      this.searched.push(search);
    }
    const { bits, valueOf } = search;
    return valueOf(edges.reduce((subset, edge) => subset | (bits.get(edge) ?? 0), 0));
  }
}
