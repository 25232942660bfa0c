import { tooLarge } from '../../core/errors';
import { otherSide, SIDES, type Side } from '../../core/players';
import { PROGRESS_MASK, type Progress } from '../../core/progress';
import { formatCount } from '../../core/text';
import {
  compareDyadics,
  dyadic,
  negative,
  plus,
  simplestBetween,
  ZERO,
  type Bound,
  type Dyadic,
} from './dyadic';
import { AdditionForecast } from './forecast';
import { MIN_WATCHED_PARTS, SumGrowth, workOf, type SumPurpose, type Usage } from './growth';
import { isNumber, mex, type Compact, type OutcomeClass, type Relation, type Value } from './value';

/** Arithmetic recurses over a value's options, and this keeps it well within the stack. */
export const DEEPEST = 400;
/** The largest nimber whose options are gone through one by one. */
export const MAX_SPELLED_OUT = 500;
/** Results kept, at some tens of bytes each. */
const MAX_KEPT = 12_000_000;
/** The most values that an algebra keeps, at about a kilobyte each. */
const MAX_VALUES = 2_000_000;
/** Parts that are nested less deeply than this are quicker to add than to search for opposites. */
const MIN_CANCELLED_DEPTH = 10;
const ADDITIONS_BETWEEN_FORECASTS = 1024;

type Options = Value['options'];

/** What a value has before an algebra takes it in. */
type Form = Omit<Value, 'id' | 'known'>;

/** Exact arithmetic of short games. It remembers what it has worked out, and reports as it works. */
export class Algebra {
  private readonly values = new Map<string, Value>();
  private readonly nimbers = new Map<number, Value>();
  private readonly tables = new Map<string, unknown>();
  /** The work that each addition in a long sum first took, by the two values' ids. */
  private readonly additionWork = new Map<string, number>();
  private lastId = 0;
  private steps = 0;
  private additions = 0;
  /** Of the addition that a sum is making now. */
  private forecast: AdditionForecast | null = null;
  readonly zero = this.nimber(0);

  constructor(readonly progress: Progress) {}

  /** Whether it has used so much of its room that new work should begin with another. */
  get worn(): boolean {
    return this.steps > MAX_KEPT / 3 || this.values.size > MAX_VALUES / 3;
  }

  private get work(): number {
    return workOf(this.usage);
  }

  /** Counts one result kept. A game's own search calls it for each position. */
  step(): void {
    this.steps++;
    if ((this.steps & PROGRESS_MASK) === 0) this.progress('Working out values', this.steps, null);
    if (this.steps > MAX_KEPT) throw tooManySteps();
  }

  /** Keeps a game's table of values for as long as the values themselves. */
  table<T>(name: string, make: () => T): T {
    if (!this.tables.has(name)) this.tables.set(name, make());
    return this.tables.get(name) as T;
  }

  compact(number: Dyadic, ups = 0, star = 0): Value {
    const key = `${number.numerator.toString(32)} ${number.exponent} ${ups} ${star}`;
    const existing = this.values.get(key);
    if (existing) return existing;
    return this.interned(key, {
      compact: { number, ups, star },
      options: [[], []],
      stops: [number, number],
      depth: Math.abs(ups),
      widest: star | 1,
    });
  }

  nimber(star: number): Value {
    const value = this.nimbers.get(star) ?? this.compact(ZERO, 0, star);
    this.nimbers.set(star, value);
    return value;
  }

  /** One side's options in the canonical form. Of a nimber's, only the first `max`. */
  optionsOf(value: Value, side: Side, max = Infinity): readonly Value[] {
    if (!value.compact) return value.options[side];
    const { number, ups, star } = value.compact;
    const toward = side === 0 ? -1 : 1;
    if (ups !== 0) {
      const base = this.compact(number);
      const upStar = Math.abs(ups) === 1 && star === 1;
      if (Math.sign(ups) !== toward) return upStar ? [base, this.compact(number, 0, 1)] : [base];
      return [this.compact(number, ups - toward, star ^ 1)];
    }
    if (star > 0)
      return Array.from({ length: Math.min(star, max) }, (_, k) => this.compact(number, 0, k));
    if (number.exponent === 0 && number.numerator * BigInt(toward) >= 0n) return [];
    return [this.compact(plus(number, dyadic(BigInt(toward), number.exponent)))];
  }

  atMost(a: Value, b: Value): boolean {
    if (a === b) return true;
    if (compareDyadics(a.stops[0], b.stops[1]) < 0) return true;
    if (compareDyadics(a.stops[0], b.stops[0]) > 0) return false;
    if (compareDyadics(a.stops[1], b.stops[1]) > 0) return false;
    if (a.compact && b.compact) {
      const ups = b.compact.ups - a.compact.ups;
      return ups > 1 || (ups === 1 && (a.compact.star ^ b.compact.star) !== 1);
    }
    const newer = a.id > b.id ? a : b;
    const key = a.id > b.id ? 2 * b.id : 2 * a.id + 1;
    const { known } = newer;
    let result = known.atMost?.get(key);
    if (result !== undefined) return result;
    this.step();
    // All nimbers larger than any within a game compare with it alike, so one stands for the rest.
    result =
      !this.spelledOut(a, 0, b.widest + 2).some((option) => this.atMost(b, option)) &&
      !this.spelledOut(b, 1, a.widest + 2).some((option) => this.atMost(option, a));
    known.atMost ??= new Map();
    known.atMost.set(key, result);
    return result;
  }

  /** Whether `a` is at least as good for this side as `b`. */
  asGood(side: Side, a: Value, b: Value): boolean {
    return side === 0 ? this.atMost(b, a) : this.atMost(a, b);
  }

  compare(a: Value, b: Value): Relation {
    if (a === b) return 'equal';
    if (this.atMost(a, b)) return 'less';
    return this.atMost(b, a) ? 'greater' : 'confused';
  }

  outcome(value: Value): OutcomeClass {
    const classes = { greater: 'L', less: 'R', equal: 'P', confused: 'N' } as const;
    return classes[this.compare(value, this.zero)];
  }

  negate(value: Value): Value {
    const { compact, options, known } = value;
    if (compact) return this.compact(negative(compact.number), -compact.ups || 0, compact.star);
    const negateOptions = (side: Side): Value[] =>
      options[side].map((option) => this.negate(option));
    known.negative ??= this.canonical([negateOptions(1), negateOptions(0)]);
    return known.negative;
  }

  /** A sum is refused as soon as it is plain that it will not serve its `purpose` within the limits. */
  sum(values: Iterable<Value>, purpose: SumPurpose = 'value'): Value {
    const parts = [...values];
    const isLong = parts.filter(({ compact }) => !compact).length >= MIN_WATCHED_PARTS;
    let compact = this.zero;
    const others: Value[] = [];
    const mayCancel =
      isLong || parts.filter(({ depth }) => depth >= MIN_CANCELLED_DEPTH).length > 1;
    for (const part of mayCancel ? this.uncancelled(parts) : parts) {
      if (part.compact) compact = this.add(compact, part);
      else others.push(part);
    }
    const rest = isLong
      ? this.longSum(others, purpose)
      : others.reduce((total, part) => this.watchedAdd(total, part), this.zero);
    return this.add(rest, compact);
  }

  add(a: Value, b: Value): Value {
    if (a === this.zero || b === this.zero) return a === this.zero ? b : a;
    if (a.compact && b.compact) {
      const x = a.compact;
      const y = b.compact;
      return this.compact(plus(x.number, y.number), x.ups + y.ups, x.star ^ y.star);
    }
    const newer = a.id > b.id ? a : b;
    const older = a.id > b.id ? b : a;
    const { known } = newer;
    const remembered = known.sums?.get(older.id);
    if (remembered) return remembered;
    const sum = a.compact ? this.workOutSum(b, a) : this.workOutSum(a, b);
    known.sums ??= new Map();
    known.sums.set(older.id, sum);
    this.countAddition();
    return sum;
  }

  /** The value of the game with these options. */
  game(left: Iterable<Value>, right: Iterable<Value>): Value {
    this.step();
    const options: Options = [this.undominated(0, left), this.undominated(1, right)];
    const [low, high] = SIDES.map((side) => this.boundOf(options, side));
    const number = simplestBetween(low, high);
    if (number) return this.compact(number);
    if (compactOf(options)) return this.canonical(options);
    const draft = this.newValue(this.withOptions(options));
    const [lefts, rights] = SIDES.map((side) =>
      this.undominated(side, this.unreversed(draft, side)),
    );
    return this.canonical([lefts, rights]);
  }

  /** The options for which this side has none better. */
  undominated(side: Side, options: Iterable<Value>): Value[] {
    let kept: Value[] = [];
    for (const option of new Set(options)) {
      if (kept.some((each) => this.asGood(side, each, option))) continue;
      kept = [...kept.filter((each) => !this.asGood(side, option, each)), option];
    }
    return kept;
  }

  /** The options must be those of a canonical form that is no number. */
  canonical(options: Options): Value {
    const compact = compactOf(options);
    if (compact) return this.compact(compact.number, compact.ups, compact.star);
    const key = `${idsOf(options[0])}|${idsOf(options[1])}`;
    return this.values.get(key) ?? this.interned(key, this.withOptions(options));
  }

  private get usage(): Usage {
    return { steps: this.steps, values: this.values.size, additions: this.additions };
  }

  /** The same sum, with a number in the place of any two parts that add up to one. */
  private uncancelled(parts: readonly Value[]): Value[] {
    // Values that differ only by a number have the same shape.
    const shapeOf = (part: Value): Value => this.add(part, this.compact(negative(part.stops[0])));
    const kept: Value[] = [];
    for (const part of parts) {
      const wanted = part.compact ? null : shapeOf(this.negate(part));
      const opposite = kept.findIndex((each) => shapeOf(each) === wanted);
      if (opposite < 0) kept.push(part);
      else kept[opposite] = this.compact(plus(kept[opposite].stops[0], part.stops[1]));
    }
    return kept;
  }

  private longSum(parts: readonly Value[], purpose: SumPurpose): Value {
    const growth = new SumGrowth(parts, purpose);
    let total = this.zero;
    for (const part of parts) {
      const key = `${total.id} ${part.id}`;
      const before = this.work;
      total = this.watchedAdd(total, part);
      // A remembered addition counts as it first did, so that asking again gets the same answer.
      const work = this.additionWork.get(key) ?? this.work - before;
      this.additionWork.set(key, work);
      growth.check(work, total);
    }
    return total;
  }

  /** Adds two values, but gives up early if that is heading past the algebra's limits. */
  private watchedAdd(a: Value, b: Value): Value {
    this.forecast = new AdditionForecast(a, b, this.usage);
    try {
      return this.add(a, b);
    } finally {
      this.forecast = null;
    }
  }

  private countAddition(): void {
    this.additions++;
    if (this.additions % ADDITIONS_BETWEEN_FORECASTS !== 0) return;
    const atEnd = this.forecast?.atEnd(this.usage);
    if (!atEnd) return;
    if (atEnd.steps > MAX_KEPT) throw tooManySteps();
    if (atEnd.values > MAX_VALUES) throw tooManyValues();
  }

  /** Keeps a value that is not there yet. */
  private interned(key: string, form: Form): Value {
    if (this.values.size >= MAX_VALUES && !form.compact) throw tooManyValues();
    const value = this.newValue(form);
    this.values.set(key, value);
    return value;
  }

  private newValue({ compact, options, stops, depth, widest }: Form): Value {
    this.lastId++;
    return { id: this.lastId, compact, options, stops, depth, widest, known: {} };
  }

  /** Options for use beside a game that is no number, where nobody need move in a number. */
  private spelledOut(value: Value, side: Side, max = Infinity): readonly Value[] {
    if (isNumber(value)) return [];
    const options = this.optionsOf(value, side, Math.min(max, MAX_SPELLED_OUT + 1));
    if (!value.compact || options.length <= MAX_SPELLED_OUT) return options;
    throw tooLarge(
      `That needs every option of *${value.compact.star}, and the limit is *${MAX_SPELLED_OUT}.`,
    );
  }

  private workOutSum(game: Value, other: Value): Value {
    if (game.depth + other.depth > DEEPEST) throw tooDeep();
    const moved = (side: Side): Value[] => game.options[side].map((each) => this.add(each, other));
    if (isNumber(other)) return this.canonical([moved(0), moved(1)]);
    const [left, right] = SIDES.map((side) => [
      ...moved(side),
      ...(this.outweighs(game, other, side) ? [] : this.spelledOut(other, side)).map((each) =>
        this.add(game, each),
      ),
    ]);
    return this.game(left, right);
  }

  /** Whether some move in `game` gains this side as much as any move in a large nimber could. */
  private outweighs(game: Value, { compact }: Value, side: Side): boolean {
    // The sums below then meet only smaller nimbers, and so come to an end.
    if (compact?.ups !== 0 || compact.star <= 4 * (game.widest + 1)) return false;
    return game.options[side].some((option) => {
      const gain = this.add(option, this.negate(game));
      const stars = this.spelledOut(this.nimber(gain.widest + 2), side).slice(1);
      return stars.every((star) => this.asGood(side, gain, star));
    });
  }

  /** The numbers that none of this side's options reach begin, or end, here. */
  private boundOf(options: Options, side: Side): Bound | null {
    if (options[side].length === 0) return null;
    const at = stopOf(options, side);
    const number = this.compact(at);
    return { at, included: !options[side].some((option) => this.asGood(side, option, number)) };
  }

  /** Replaces each option that the opponent can answer with no loss by that answer's options. */
  private unreversed(draft: Value, side: Side): Value[] {
    const options = new Set(draft.options[side]);
    const kept: Value[] = [];
    for (const option of options) {
      // A compact value's options all stop at its number, which may already be too good to reverse.
      const ahead =
        compareDyadics(option.stops[side], draft.stops[otherSide(side)]) * (1 - 2 * side) > 0;
      const answers = option.compact && ahead ? [] : this.spelledOut(option, otherSide(side));
      const answer = answers.find((each) => this.asGood(side, draft, each));
      if (!answer) kept.push(option);
      else {
        const next = isNumber(answer)
          ? this.optionsOf(answer, side)
          : this.spelledOut(answer, side);
        for (const each of next) options.add(each);
      }
    }
    return kept;
  }

  private withOptions(options: Options): Form {
    let depth = 0;
    let widest = 0;
    for (const side of options) {
      for (const option of side) {
        depth = Math.max(depth, option.depth);
        widest = Math.max(widest, option.widest);
      }
    }
    if (depth >= DEEPEST) throw tooDeep();
    const stops = [stopOf(options, 0), stopOf(options, 1)] as const;
    return { compact: null, options, stops, depth: depth + 1, widest };
  }
}

function tooDeep(): Error {
  return tooLarge(`That value is nested more than ${DEEPEST} deep.`);
}

function tooManySteps(): Error {
  return tooLarge(
    `That value takes more than ${formatCount(MAX_KEPT)} steps to work out. Choose a smaller game, or fewer parts.`,
  );
}

function tooManyValues(): Error {
  return tooLarge(
    `That value is built from more than ${formatCount(MAX_VALUES)} others. Choose a smaller game, or fewer parts.`,
  );
}

/** The same text for the same options, in whatever order they come. */
function idsOf(options: readonly Value[]): string {
  if (options.length === 1) return String(options[0].id);
  const ids = options.map(({ id }) => id);
  return ids.sort((a, b) => a - b).join();
}

function stopOf(options: Options, side: Side): Dyadic {
  const sign = side === 0 ? 1 : -1;
  return options[side]
    .map(({ stops }) => stops[otherSide(side)])
    .reduce((best, stop) => (sign * compareDyadics(stop, best) > 0 ? stop : best));
}

/** Recognises the canonical form of a number with ups and a nimber. */
function compactOf(options: Options): Compact | null {
  if (options.some((side) => side.some(({ compact }) => !compact))) return null;
  if (compareDyadics(options[0][0].stops[0], options[1][0].stops[0]) !== 0) return null;
  const [left, right] = options.map((side) => side.flatMap(({ compact }) => compact ?? []));
  const { number } = left[0];
  if ([...left, ...right].some((each) => compareDyadics(each.number, number) !== 0)) return null;
  const heap = (side: Compact[]): number | null =>
    side.every(({ ups }) => ups === 0) && mex(side.map(({ star }) => star)) === side.length
      ? side.length
      : null;
  const star = heap(left);
  if (star !== null && star === heap(right)) return { number, ups: 0, star };
  for (const [own, other, sign] of [
    [left, right, 1],
    [right, left, -1],
  ] as const) {
    if (heap(own) === 2 && heap(other) === 1) return { number, ups: sign, star: 1 };
    if (heap(own) === 1 && other.length === 1 && other[0].ups * sign >= 0)
      return { number, ups: other[0].ups + sign, star: other[0].star ^ 1 };
  }
  return null;
}

const algebras = new WeakMap<Progress, Algebra>();

/** A thread always passes the same `progress` function, so it keeps one algebra from question to question. */
export function algebraFor(progress: Progress): Algebra {
  const kept = algebras.get(progress);
  const algebra = kept && !kept.worn ? kept : new Algebra(progress);
  algebras.set(progress, algebra);
  return algebra;
}
