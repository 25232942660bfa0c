import { canonical } from '../core/canonical';
import { quote } from '../core/errors';
import { formatList, pluralise } from '../core/text';
import { OF_MANY, OF_ONE, OF_TWO, ORDERINGS, PHI } from './arithmetic';
import { ConditionError, type Span } from './fault';
import type { Expression } from './parse';
import {
  ABSENT,
  type Completion,
  type Quantity,
  type Test,
  type Vocabulary,
  type Word,
  type Words,
} from './vocabulary';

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

const CONSTANTS: Words<unknown> = {
  phi: { type: 'number', read: () => PHI, about: 'the golden ratio' },
  true: { type: 'truth', read: () => true, about: 'always so' },
  false: { type: 'truth', read: () => false, about: 'never so' },
};

const OVER_MOVES = new Map([
  ['some', 'whether some move leads to such a position'],
  ['every', 'whether every move leads to such a position'],
  ['count', 'how many moves lead to such a position'],
]);

const CONNECTIVES = new Map<string, <S>(a: Test<S>, b: Test<S>) => Test<S>>([
  ['and', (a, b) => (subject) => a(subject) && b(subject)],
  ['or', (a, b) => (subject) => a(subject) || b(subject)],
  ['implies', (a, b) => (subject) => !a(subject) || b(subject)],
  ['iff', (a, b) => (subject) => a(subject) === b(subject)],
]);

const OPERATOR_WORDS = {
  and: 'both',
  or: 'one or both',
  not: 'the opposite',
  implies: 'wherever the first holds, so does the second',
  iff: 'both or neither',
  mod: 'the remainder',
};

export function completionsOf<S>({ words, moves }: Vocabulary<S>): Completion[] {
  const plain = (name: string, about: string): Completion => ({
    name,
    about,
    takesBrackets: false,
  });
  const called = (name: string, about: string): Completion => ({
    name,
    about,
    takesBrackets: true,
  });
  return [
    ...Object.entries(words).map(([name, { about }]) => plain(name, about)),
    ...(moves ? [...OVER_MOVES].map(([name, about]) => called(name, about)) : []),
    ...[...OF_MANY, ...OF_ONE].map(([name, { about }]) => called(name, about)),
    called('len', 'how many items a list has'),
    plain('phi', CONSTANTS.phi.about),
    ...Object.entries(OPERATOR_WORDS).map(([name, about]) => plain(name, about)),
  ];
}

function numberIn(value: unknown): number {
  return typeof value === 'number' ? value : ABSENT;
}

/** A user's list may hold lists, as a board holds rows. */
function numbersIn(value: unknown): readonly number[] {
  return Array.isArray(value) ? value.flatMap(numbersIn) : [numberIn(value)];
}

function lengthOf(value: unknown): number {
  return Array.isArray(value) || typeof value === 'string' ? value.length : ABSENT;
}

function fieldOf(value: unknown, key: unknown): unknown {
  const hasFields = typeof value === 'string' || (typeof value === 'object' && value !== null);
  if (!hasFields || !Object.hasOwn(Object(value) as object, String(key))) return undefined;
  return (value as Record<string, unknown>)[String(key)];
}

function isAbsent(value: unknown): boolean {
  return value === undefined || Number.isNaN(value);
}

function areEqual(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => areEqual(item, b[index]));
  return a === b || (typeof a === 'object' && canonical(a) === canonical(b));
}

class Compiler<S> {
  constructor(
    private readonly text: string,
    private readonly vocabulary: Vocabulary<S>,
  ) {}

  truth(expression: Expression): Test<S> {
    const { type, read } = this.quantity(expression);
    if (type === 'truth') return read;
    if (type === 'json') return (subject) => read(subject) === true;
    const advice = type === 'number' ? ' Compare it with something, by = or <.' : '';
    throw this.mismatch(expression, type, `a condition is needed.${advice}`);
  }

  private number(expression: Expression): (subject: S) => number {
    const { type, read } = this.quantity(expression);
    if (type === 'number') return read;
    if (type === 'json') return (subject) => numberIn(read(subject));
    const list = this.wordsAt(expression);
    const advice = type === 'list' ? ` Use ${list}[0] for its first item, or sum(${list}).` : '';
    throw this.mismatch(expression, type, `a number is needed.${advice}`);
  }

  private quantity(expression: Expression): Quantity<S> {
    switch (expression.kind) {
      case 'literal': {
        const { value } = expression;
        return typeof value === 'number'
          ? { type: 'number', read: () => value }
          : { type: 'text', read: () => value };
      }
      case 'word':
        return this.word(expression.name, expression);
      case 'list':
        return this.list(expression.items);
      case 'member':
        return this.member(expression);
      case 'call':
        return this.logic(expression) ?? this.overMoves(expression) ?? this.arithmetic(expression);
    }
  }

  private word(name: string, span: Span): Word<S> {
    const known = Object.entries({ ...CONSTANTS, ...this.vocabulary.words });
    const found = known.find(([each]) => each.toLowerCase() === name.toLowerCase());
    if (!found) throw this.unknown(name, span, false);
    const [, word] = found;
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
      const readItem = (subject: S): number => read(subject)[index(subject)] ?? ABSENT;
      this.checkPresent(expression, readItem);
      return { type: 'number', read: readItem };
    }
    if (type !== 'json') throw this.mismatch(of, type, 'it has no such part.');

    const readKey = this.quantity(key).read;
    const readField = (subject: S): unknown => fieldOf(read(subject), readKey(subject));
    this.checkPresent(expression, readField);
    return { type: 'json', read: readField };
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
    const [a, b] = args.map((each) => this.number(each));
    return { type: 'truth', read: (subject) => ordering(a(subject), b(subject)) };
  }

  private equality([left, right]: Expression[], wanted: boolean): Test<S> {
    const a = this.quantity(left);
    const b = this.quantity(right);
    if (a.type === 'number' && b.type === 'number') {
      if (wanted) return (subject) => a.read(subject) === b.read(subject);
      return (subject) => Math.abs(a.read(subject) - b.read(subject)) > 0;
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
    const count = moves.passing(this.truth(inner));
    if (call.name === 'count') return { type: 'number', read: count };
    if (call.name === 'some') return { type: 'truth', read: (subject) => count(subject) > 0 };
    return { type: 'truth', read: (subject) => count(subject) === moves.total(subject) };
  }

  private arithmetic(call: Call): Quantity<S> {
    const ofTwo = OF_TWO.get(call.name);
    if (ofTwo) {
      const [a, b] = this.argumentsOf(call, 2).map((each) => this.number(each));
      return { type: 'number', read: (subject) => ofTwo(a(subject), b(subject)) };
    }
    const ofOne = OF_ONE.get(call.name);
    if (ofOne) {
      const a = this.number(this.argumentsOf(call, 1)[0]);
      return { type: 'number', read: (subject) => ofOne.apply(a(subject)) };
    }
    return { type: 'number', read: call.name === 'len' ? this.length(call) : this.aggregate(call) };
  }

  private length(call: Call): (subject: S) => number {
    const [list] = this.argumentsOf(call, 1);
    const { type, read } = this.quantity(list);
    if (type === 'number' || type === 'truth') throw this.mismatch(list, type, 'a list is needed.');
    return (subject) => lengthOf(read(subject));
  }

  private aggregate(call: Call): (subject: S) => number {
    const aggregate = OF_MANY.get(call.name);
    if (!aggregate)
      throw this.unknown(call.name, { from: call.from, to: call.from + call.name.length }, true);
    if (call.args.length === 0)
      throw new ConditionError(call, `${call.name} takes a list, or several numbers.`);
    const { join, empty } = aggregate;
    const parts = call.args.map((each): ((subject: S) => number) => {
      const { type, read } = this.quantity(each);
      if (type === 'list') return (subject) => read(subject).reduce((a, b) => join(a, b), empty);
      if (type === 'json')
        return (subject) => numbersIn(read(subject)).reduce((a, b) => join(a, b), empty);
      if (type === 'number') return read;
      throw this.mismatch(each, type, 'a list or a number is needed.');
    });
    return (subject) => {
      let result = empty;
      for (const part of parts) result = join(result, part(subject));
      return Number.isFinite(result) ? result : ABSENT;
    };
  }

  private argumentsOf(call: Call, count: number): Expression[] {
    if (call.args.length === count) return call.args;
    throw new ConditionError(
      call,
      `${call.name} takes ${pluralise(count, 'thing')} in its brackets, and here has ${call.args.length}.`,
    );
  }

  private wordsAt({ from, to }: Span): string {
    return this.text.slice(from, to);
  }

  private mismatch(span: Span, type: Quantity<S>['type'], need: string): ConditionError {
    return new ConditionError(
      span,
      `${quote(this.wordsAt(span))} is ${TYPE_NAMES[type]}, and ${need}`,
    );
  }

  private unknown(name: string, span: Span, called: boolean): ConditionError {
    const typed = name.toLowerCase();
    const all = completionsOf(this.vocabulary);
    const same = all.find((each) => each.name.toLowerCase() === typed);
    if (same?.takesBrackets)
      return new ConditionError(span, `write ${same.name}(…), with brackets.`);
    if (typed in OPERATOR_WORDS && same)
      return new ConditionError(span, `${quote(name)} goes between two things.`);
    if (same) return new ConditionError(span, `${quote(name)} takes no brackets.`);

    const known = called
      ? all.filter(({ takesBrackets }) => takesBrackets).map((each) => each.name)
      : Object.keys(this.vocabulary.words);
    const alike = typed.length > 2 && known.find((each) => each.startsWith(typed.slice(0, 3)));
    const advice = alike ? `Did you mean ${quote(alike)}?` : `Use ${formatList(known, 'or')}.`;
    return new ConditionError(
      span,
      `there is no ${called ? 'function' : 'word'} ${quote(name)} here. ${advice}`,
    );
  }
}

/** `expression` is `text` as it was parsed. Throws a `ConditionError` if it makes no sense. */
export function compileCondition<S>(
  text: string,
  expression: Expression,
  vocabulary: Vocabulary<S>,
): Test<S> {
  return new Compiler(text, vocabulary).truth(expression);
}
