import { quote } from '../core/errors';
import { matchName, pluralise } from '../core/text';
import { OF_MANY, OF_ONE, OF_TWO, ORDERINGS } from './arithmetic';
import { ConditionError, type TextSpan } from './fault';
import type { Gap } from './gaps';
import { CONSTANTS, OVER_MOVES, unknownName } from './names';
import { areEqual, fieldOf, isAbsent, lengthOf, numberIn, numbersIn } from './own-values';
import type { Expression } from './parse';
import { ABSENT, compare, isReal, power, type Real } from './real';
import type { Quantity, Test, Vocabulary, Word } from './vocabulary';

// Makes a condition into nested functions. No text of the user's is ever run as JavaScript.

type Call = Extract<Expression, { kind: 'call' }>;
type Member = Extract<Expression, { kind: 'member' }>;

const TYPE_NAMES: Record<Quantity<never>['type'], string> = {
  truth: 'true or false',
  number: 'a number',
  list: 'a list',
  text: 'text',
  json: 'a part of the position',
};

const CONNECTIVES = new Map<string, <S>(a: Test<S>, b: Test<S>) => Test<S>>([
  ['and', (a, b) => (subject) => a(subject) && b(subject)],
  ['or', (a, b) => (subject) => a(subject) || b(subject)],
  ['implies', (a, b) => (subject) => !a(subject) || b(subject)],
  ['iff', (a, b) => (subject) => a(subject) === b(subject)],
]);

class Compiler<S> {
  readonly gaps: Gap<S>[] = [];

  constructor(
    private readonly text: string,
    private readonly vocabulary: Vocabulary<S>,
    /** Whether true counts 1 and false 0, wherever a number is needed. */
    private readonly countsTruths = false,
  ) {}

  truth(expression: Expression): Test<S> {
    const { type, read } = this.quantity(expression);
    if (type === 'truth') return read;
    if (type === 'json') return (subject) => read(subject) === true;
    const advice = type === 'number' ? ' Compare it with something, by = or <.' : '';
    throw this.mismatch(expression, type, `a condition is needed.${advice}`);
  }

  number(expression: Expression): (subject: S) => Real {
    const { type, read } = this.amount(expression);
    if (type === 'number') return read;
    if (type === 'json') return this.mayLack(expression, (subject) => numberIn(read(subject)));
    const list = this.wordsAt(expression);
    const advice = type === 'list' ? ` Use ${list}[0] for its first item, or sum(${list}).` : '';
    throw this.mismatch(expression, type, `a number is needed.${advice}`);
  }

  /** A quantity in a place where a number would do. */
  private amount(expression: Expression): Quantity<S> {
    const quantity = this.quantity(expression);
    if (quantity.type !== 'truth' || !this.countsTruths) return quantity;
    return { type: 'number', read: (subject) => (quantity.read(subject) ? 1 : 0) };
  }

  private quantity(expression: Expression): Quantity<S> {
    switch (expression.kind) {
      case 'literal': {
        const { value } = expression;
        return typeof value === 'string'
          ? { type: 'text', read: () => value }
          : { type: 'number', read: () => value };
      }
      case 'word': {
        const word = this.word(expression.name, expression);
        if (word.lacking !== undefined) this.mayLack<unknown>(expression, word.read, word.lacking);
        return word;
      }
      case 'list':
        return this.list(expression.items);
      case 'member':
        return this.member(expression);
      case 'call':
        return (
          this.logic(expression) ??
          this.overMoves(expression) ?? {
            type: 'number',
            read: this.mayLack(expression, this.arithmetic(expression)),
          }
        );
    }
  }

  private word(name: string, span: TextSpan): Word<S> {
    const known = { ...CONSTANTS, ...this.vocabulary.words };
    const found = matchName(name, Object.keys(known));
    if (found === undefined) throw unknownName(name, span, false, this.vocabulary);
    const word = known[found];
    const reason = word.whyAbsent?.();
    if (reason) throw new ConditionError(span, `no position has ${quote(name)}. ${reason}`);
    return word;
  }

  private list(items: Expression[]): Quantity<S> {
    const quantities = items.map((item) => this.quantity(item));
    const numbers = quantities.flatMap(({ type, read }) => (type === 'number' ? read : []));
    if (numbers.length === items.length)
      return { type: 'list', read: (subject) => numbers.map((read) => read(subject)) };
    return { type: 'json', read: (subject) => quantities.map(({ read }) => read(subject)) };
  }

  private member(expression: Member): Quantity<S> {
    const { of, key } = expression;
    const { type, read } = this.quantity(of);
    const field = key.kind === 'literal' && typeof key.value === 'string' ? key.value : null;
    if (type === 'list' && field === 'length')
      return { type: 'number', read: (subject) => read(subject).length };
    if (type === 'list' && field === null) {
      const index = this.number(key);
      const readItem = (subject: S): Real => {
        const at = index(subject);
        return typeof at === 'number' ? (read(subject)[at] ?? ABSENT) : ABSENT;
      };
      this.checkPresent(expression, readItem);
      return { type: 'number', read: this.mayLack(expression, readItem) };
    }
    if (type !== 'json') throw this.mismatch(of, type, 'it has no such part.');

    const readKey = this.quantity(key).read;
    const readField = (subject: S): unknown => fieldOf(read(subject), readKey(subject));
    this.checkPresent(expression, readField);
    return { type: 'json', read: this.mayLack(expression, readField) };
  }

  /** Notes that this piece may have no value, and gives `read` back. */
  private mayLack<T>(span: TextSpan, read: (subject: S) => T, reason?: string): (subject: S) => T {
    this.gaps.push({
      text: this.wordsAt(span),
      reason,
      isAt: (subject) => isAbsent(read(subject)),
    });
    return read;
  }

  /** A misspelt field, or an item past the end, would be absent everywhere, and the condition silently false. */
  private checkPresent(member: Member, read: (subject: S) => unknown): void {
    if (member.key.kind !== 'literal') return;
    for (const subject of this.vocabulary.subjects) if (!isAbsent(read(subject))) return;
    const advice = typeof member.key.value === 'number' ? ' Items are counted from 0.' : '';
    throw new ConditionError(member, `no position has ${quote(this.wordsAt(member))}.${advice}`);
  }

  /** A list that has its highest first can never equal one that is typed in another order. */
  private checkOrder(sorted: Expression, typed: Expression): void {
    if (sorted.kind !== 'word' || typed.kind !== 'list') return;
    if (!this.word(sorted.name, sorted).highestFirst) return;
    const items = typed.items.map((item) =>
      item.kind === 'literal' ? Number(item.value) : ABSENT,
    );
    const inOrder = [...items].sort((a, b) => b - a);
    if (items.some(isAbsent) || areEqual(items, inOrder)) return;
    const advice = `Write (${inOrder.join(', ')}).`;
    throw new ConditionError(typed, `${quote(sorted.name)} has its highest first. ${advice}`);
  }

  private logic({ name, args }: Call): Quantity<S> | undefined {
    const connective = CONNECTIVES.get(name);
    const ordering = ORDERINGS.get(name);
    if (args.length === 1 && name === 'not') {
      const test = this.truth(args[0]);
      return { type: 'truth', read: (subject) => !test(subject) };
    }
    if (args.length !== 2) return undefined;
    if (connective)
      return { type: 'truth', read: connective(this.truth(args[0]), this.truth(args[1])) };
    if (name === '=' || name === '!=')
      return { type: 'truth', read: this.equality(args, name === '=') };
    if (!ordering) return undefined;
    return { type: 'truth', read: this.ofNumbers(ordering, args) };
  }

  /** The second is usually a literal, and at millions of positions the call for it is worth saving. */
  private ofNumbers<T>(
    apply: (a: Real, b: Real) => T,
    [left, right]: Expression[],
  ): (subject: S) => T {
    const a = this.number(left);
    const b = this.number(right);
    const fixed = right.kind === 'literal' ? right.value : null;
    if (isReal(fixed)) return (subject) => apply(a(subject), fixed);
    return (subject) => apply(a(subject), b(subject));
  }

  private equality([left, right]: Expression[], wanted: boolean): Test<S> {
    const a = this.quantity(left);
    const b = this.quantity(right);
    if (a.type === 'number' && b.type === 'number') {
      if (wanted) return (subject) => compare(a.read(subject), b.read(subject)) === 0;
      return (subject) => Math.abs(compare(a.read(subject), b.read(subject))) > 0;
    }
    this.checkOrder(left, right);
    this.checkOrder(right, left);
    if (a.type !== b.type && a.type !== 'json' && b.type !== 'json')
      throw this.mismatch(left, a.type, `it cannot be compared with ${TYPE_NAMES[b.type]}.`);
    return (subject) => {
      const first = a.read(subject);
      const second = b.read(subject);
      return !isAbsent(first) && !isAbsent(second) && areEqual(first, second) === wanted;
    };
  }

  private overMoves(call: Call): Quantity<S> | undefined {
    const { moves } = this.vocabulary;
    if (!moves || !OVER_MOVES.has(call.name)) return undefined;
    const [inner] = this.argumentsOf(call, 1);
    const earlierGaps = this.gaps.length;
    const count = moves.passing(this.truth(inner));
    // Following a gap back over the moves takes a pass over the game, so only a word's is followed.
    for (const gap of this.gaps.splice(earlierGaps).filter(({ reason }) => reason !== undefined)) {
      const countLacking = moves.passing(gap.isAt);
      this.gaps.push({ ...gap, afterMove: true, isAt: (subject) => countLacking(subject) > 0 });
    }
    if (call.name === 'count') return { type: 'number', read: count };
    if (call.name === 'some') return { type: 'truth', read: (subject) => count(subject) > 0 };
    return { type: 'truth', read: (subject) => count(subject) === moves.total(subject) };
  }

  private arithmetic(call: Call): (subject: S) => Real {
    const ofTwo = OF_TWO.get(call.name);
    if (ofTwo) return this.ofNumbers(ofTwo, this.argumentsOf(call, 2));
    const ofOne = OF_ONE.get(call.name);
    if (ofOne) {
      const a = this.number(this.argumentsOf(call, 1)[0]);
      return (subject) => ofOne.apply(a(subject));
    }
    if (call.name === '**') return this.power(call);
    return call.name === 'len' ? this.length(call) : this.aggregate(call);
  }

  private power(call: Call): (subject: S) => Real {
    const [base, exponent] = this.argumentsOf(call, 2).map((each) => this.number(each));
    return (subject) => {
      const result = power(base(subject), exponent(subject));
      if (result !== null) return result;
      const cause = `${quote(this.wordsAt(call))} grows past 1,200 digits, which is too long to work out.`;
      throw new ConditionError(call, cause);
    };
  }

  private length(call: Call): (subject: S) => number {
    const [list] = this.argumentsOf(call, 1);
    const { type, read } = this.quantity(list);
    if (type === 'number' || type === 'truth') throw this.mismatch(list, type, 'a list is needed.');
    return (subject) => lengthOf(read(subject));
  }

  private aggregate(call: Call): (subject: S) => Real {
    const aggregate = OF_MANY.get(call.name);
    const nameSpan = { from: call.from, to: call.from + call.name.length };
    if (!aggregate) throw unknownName(call.name, nameSpan, true, this.vocabulary);
    if (call.args.length === 0)
      throw new ConditionError(call, `${call.name} takes a list, or several numbers.`);
    const { join, empty } = aggregate;
    const parts = call.args.map((each): ((subject: S) => Real) => {
      const { type, read } = this.amount(each);
      if (type === 'list') return (subject) => read(subject).reduce((a, b) => join(a, b), empty);
      if (type === 'json')
        return (subject) => numbersIn(read(subject)).reduce((a, b) => join(a, b), empty);
      if (type === 'number') return read;
      throw this.mismatch(each, type, 'a list or a number is needed.');
    });
    return (subject) => {
      let result: Real = empty;
      for (const part of parts) result = join(result, part(subject));
      return result === Infinity || result === -Infinity ? ABSENT : result;
    };
  }

  private argumentsOf(call: Call, count: number): Expression[] {
    if (call.args.length === count) return call.args;
    throw new ConditionError(
      call,
      `${call.name} takes ${pluralise(count, 'thing')} in its brackets, and here has ${call.args.length}.`,
    );
  }

  private wordsAt({ from, to }: TextSpan): string {
    return this.text.slice(from, to);
  }

  private mismatch(span: TextSpan, type: Quantity<S>['type'], need: string): ConditionError {
    return new ConditionError(
      span,
      `${quote(this.wordsAt(span))} is ${TYPE_NAMES[type]}, and ${need}`,
    );
  }
}

export interface Compiled<S> {
  test: Test<S>;
  /** The pieces of it that may have no value, each before any that contains it. */
  gaps: Gap<S>[];
}

/** `expression` is `text` as it was parsed. Throws a `ConditionError` if it makes no sense. */
export function compileCondition<S>(
  text: string,
  expression: Expression,
  vocabulary: Vocabulary<S>,
): Compiled<S> {
  const compiler = new Compiler(text, vocabulary);
  const test = compiler.truth(expression);
  return { test, gaps: compiler.gaps };
}

/** The same for a number, in which a condition counts 1 where it holds and 0 elsewhere. */
export function compileNumber<S>(
  text: string,
  expression: Expression,
  vocabulary: Vocabulary<S>,
): (subject: S) => Real {
  return new Compiler(text, vocabulary, true).number(expression);
}
