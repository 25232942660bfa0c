import jsep from 'jsep';
import { quote } from '../core/errors';
import { readExact } from '../core/fraction';
import { ConditionError, type TextSpan } from './fault';
import { fromFraction, type Real } from './real';

/** A condition's syntax. An operator is a call too, under its plainest spelling. */
export type Expression = TextSpan &
  (
    | { kind: 'literal'; value: Real | string }
    | { kind: 'word'; name: string }
    | { kind: 'list'; items: Expression[] }
    | { kind: 'member'; of: Expression; key: Expression }
    | { kind: 'call'; name: string; args: Expression[] }
  );

const COMPARISONS = [
  ['=', '==', '==='],
  ['!=', '!==', '<>', '≠'],
  ['<'],
  ['<=', '≤'],
  ['>'],
  ['>=', '≥'],
];

/** From the loosest to the tightest. Each operator is a list of its spellings. */
const LEVELS = [
  [['iff', '<=>', '<->', '⇔', '↔']],
  [['implies', '=>', '->', '⇒', '→']],
  [['or', '||', '∨']],
  [['and', '&&', '∧']],
  [['not', '!', '¬']],
  COMPARISONS,
  [['+'], ['-']],
  [
    ['*', '×'],
    ['/', '÷'],
    ['mod', '%'],
  ],
  [['**'], ['^']],
];
/**
 * jsep swaps the precedences of any two operators that it groups from the right. So it groups only
 * `not` in that way, and a chain of these is regrouped afterwards.
 */
const GROUPED_FROM_THE_RIGHT = ['implies', '**'];

/** By spelling. */
const OPERATORS = new Map<string, string>();

jsep.removeAllBinaryOps();
jsep.removeAllUnaryOps();
jsep.removeAllLiterals();
jsep.addUnaryOp('-');
jsep.addUnaryOp('+');
for (const [level, operators] of LEVELS.entries()) {
  for (const spellings of operators) {
    const [name] = spellings;
    for (const spelling of [...spellings, name.toUpperCase()]) {
      OPERATORS.set(spelling, name);
      jsep.addBinaryOp(spelling, level + 1, name === 'not');
    }
  }
}

/** A word, a number or a bracket, with any calls and indices after it. It is empty before `not`. */
interface Token extends jsep.Expression, TextSpan {
  type: 'Token';
  inner: jsep.Expression | undefined;
}

type Node = jsep.CoreExpression | Token;

const NOT_AHEAD = /^(?:(?:not|NOT)\b|!(?!=)|¬)/;
let insideHook = false;

// jsep keeps no columns, so each token is wrapped in a node that has them. Its unary operators bind
// tightest, which `not` must not. So `not` is a binary operator, and is given an empty left side.
jsep.hooks.add('gobble-token', function (env) {
  if (insideHook) {
    insideHook = false;
    return;
  }
  const from = this.index;
  if (NOT_AHEAD.test(this.expr.slice(from))) {
    env.node = { type: 'Token', inner: undefined, from, to: from };
    return;
  }
  insideHook = true;
  const inner = this.gobbleToken();
  const to = this.expr.slice(0, this.index).trimEnd().length;
  env.node = inner && { type: 'Token', inner, from, to };
});

function isComparison(name: string | undefined): boolean {
  return COMPARISONS.some(([plainest]) => plainest === name);
}

function call(name: string, args: Expression[]): Expression {
  return { kind: 'call', name, args, from: args[0].from, to: args[args.length - 1].to };
}

/** A number is read from its digits, as jsep has already rounded it. */
function literalValue({ value, raw }: jsep.Literal, span: TextSpan): Real | string {
  if (typeof value === 'string') return value;
  const number = readExact(raw);
  if (typeof number === 'string') throw new ConditionError(span, `${quote(raw)} ${number}.`);
  return fromFraction(number);
}

/** Turns jsep's nodes into expressions, and refuses what JavaScript has and conditions do not. */
class Reader {
  constructor(private readonly text: string) {}

  /** `span` is that of the token that the node is in. */
  read(given: jsep.Expression, span: TextSpan): Expression {
    const node = given as Node;
    const { from, to } = span;
    switch (node.type) {
      case 'Token':
        if (!node.inner) throw new ConditionError(node, 'put “not” and its condition in brackets.');
        return { ...this.read(node.inner, node), from: node.from, to: node.to };
      case 'Literal':
        return { kind: 'literal', value: literalValue(node, span), from, to };
      case 'Identifier':
        return { kind: 'word', name: node.name, from, to: Math.min(to, from + node.name.length) };
      case 'UnaryExpression': {
        const zero: Expression = { kind: 'literal', value: 0, from, to };
        return call(node.operator, [zero, this.read(node.argument, span)]);
      }
      case 'BinaryExpression':
        return this.operation(node, span);
      case 'ArrayExpression':
        return { kind: 'list', items: this.separated(node.elements, span), from, to };
      case 'SequenceExpression':
        return { kind: 'list', items: this.separated(node.expressions, span), from, to };
      case 'MemberExpression':
        return this.member(node, span);
      case 'CallExpression': {
        const callee = this.read(node.callee, span);
        if (callee.kind !== 'word')
          throw new ConditionError(span, 'only a function takes brackets. To multiply, write *.');
        const args = this.separated(node.arguments, span);
        return { kind: 'call', name: callee.name.toLowerCase(), args, from, to };
      }
      case 'Compound':
        return this.refuseSecond(node.body, span);
      default:
        throw new ConditionError(span, 'that is no part of a condition.');
    }
  }

  private operation(node: jsep.BinaryExpression, span: TextSpan): Expression {
    const name = OPERATORS.get(node.operator) ?? node.operator;
    const before = node.left as Node;
    const isChain = before.type === 'BinaryExpression' && OPERATORS.get(before.operator) === name;
    if (isChain && GROUPED_FROM_THE_RIGHT.includes(name))
      return this.operation({ ...before, right: { ...node, left: before.right } }, span);

    const right = this.read(node.right, span);
    if (name === 'not' && before.type === 'Token' && !before.inner)
      return { ...call(name, [right]), from: before.from };

    const left = this.read(node.left, span);
    const between = { from: this.text.indexOf(node.operator, left.to), to: right.from };
    if (name === 'not') throw new ConditionError(between, 'write “and not”, or != for “is not”.');
    if (name === '^')
      throw new ConditionError(between, 'write ** for a power, or xor(a, b) for a nim-sum.');
    // 1 < n < 5 is read as in mathematics.
    if (
      isComparison(name) &&
      before.type === 'BinaryExpression' &&
      isComparison(OPERATORS.get(before.operator))
    )
      return call('and', [left, call(name, [this.read(before.right, span), right])]);
    const isNegated = before.type === 'Token' && before.inner?.type === 'UnaryExpression';
    if (name === '**' && isNegated)
      throw new ConditionError(
        left,
        'use brackets, to say whether the minus or the power comes first.',
      );
    return call(name, [left, right]);
  }

  private member(node: jsep.MemberExpression, span: TextSpan): Expression {
    const { from, to } = span;
    const key: Expression = node.computed
      ? this.read(node.property, span)
      : { kind: 'literal', value: (node.property as jsep.Identifier).name, from, to };
    return { kind: 'member', of: this.read(node.object, span), key, from, to };
  }

  private separated(nodes: (jsep.Expression | null)[], span: TextSpan): Expression[] {
    const items = nodes.map((node) => {
      if (!node) throw new ConditionError(span, 'something is missing between two commas.');
      return this.read(node, span);
    });
    for (let index = 1; index < items.length; index++) {
      if (!this.text.slice(items[index - 1].to, items[index].from).includes(','))
        throw this.unjoined(items[index]);
    }
    return items;
  }

  private refuseSecond(body: jsep.Expression[], span: TextSpan): never {
    if (body.length === 0) throw new ConditionError(span, 'the condition is empty.');
    const [, second] = body as Node[];
    let first = second;
    while (first.type === 'BinaryExpression') first = first.left as Node;
    throw this.unjoined(first.type === 'Token' ? first : span);
  }

  private unjoined(span: TextSpan): ConditionError {
    const words = this.text.slice(span.from, span.to);
    if (/^xor\b/i.test(words)) return new ConditionError(span, 'write xor(a, b).');
    return new ConditionError(
      span,
      `nothing joins ${quote(words)} to what is before it. Put “and”, “or” or a sign between them.`,
    );
  }
}

/** jsep's complaints, in our words. */
function syntaxCause(description: string, found: string): string {
  const operator = /^Expected expression after (.*)/.exec(description)?.[1];
  if (operator !== undefined) return `something must follow ${quote(operator)}.`;
  if (/^Unclosed [([]|^Expected [)\]]/.test(description)) return 'a bracket is not closed.';
  if (description.startsWith('Unclosed quote')) return 'a quotation mark is not closed.';
  if (/^Variable names|^Expected exponent/.test(description))
    return 'put a space or a sign after the number. To multiply, write *.';
  return found === '' ? 'the condition stops too soon.' : `${quote(found)} does not belong here.`;
}

/** What a word processor makes of typed signs. Each stays one character, so that no column moves. */
function withPlainSigns(text: string): string {
  return text.replace(/\s/g, ' ').replace(/[−–]/g, '-').replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
}

export function parseCondition(typed: string): Expression {
  const text = withPlainSigns(typed);
  let tree: jsep.Expression;
  try {
    // jsep knows a word for an operator only if something follows it.
    tree = jsep(`${text} `);
  } catch (error) {
    const { index, description } = error as { index?: number; description?: string };
    if (index === undefined || description === undefined) throw error;
    const from = Math.min(index, text.length);
    const found = text.slice(from, from + 1);
    throw new ConditionError({ from, to: from + found.length }, syntaxCause(description, found));
  }
  return new Reader(text).read(tree, { from: 0, to: text.length });
}

/** Whether it is worded as a claim about every position, and not as a search for some. */
export function readsAsClaim(expression: Expression): boolean {
  return expression.kind === 'call' && ['iff', 'implies'].includes(expression.name);
}
