// Follows the options through the text of a user's rules, to find which of them are read.
import type { AnyNode } from 'acorn';
import { isFunction, lineAt, nameOfKey, type RulesOutline } from './outline';

export class OptionUses {
  /** The options that are asked for by name. */
  readonly named = new Set<string>();
  /** Those that are asked for with no default value to fall back on, each with a line. */
  readonly needed = new Map<string, number>();
  /** Whether the options go where they cannot be followed, so that any of them may be read. */
  escapes = false;
  private readonly followed = new Set<AnyNode>();

  constructor(private readonly outline: RulesOutline) {}

  /** Follows the options into one of a function's parameters. */
  passedTo(callee: AnyNode | undefined, place: number): void {
    if (!isFunction(callee)) this.escapes = true;
    else if (place < callee.params.length) this.boundTo(callee.params[place]);
    else if (callee.params.at(-1)?.type === 'RestElement') this.escapes = true;
  }

  /** Follows the options from an expression whose value they are. */
  usedAt(use: AnyNode): void {
    const parent = this.outline.parents.get(use);
    if (parent?.type === 'MemberExpression' && parent.object === use)
      this.note(nameOfKey(parent.property, parent.computed), parent, this.hasFallback(parent));
    else if (parent?.type === 'VariableDeclarator') this.boundTo(parent.id);
    else if (parent?.type === 'AssignmentPattern') this.boundTo(parent.left);
    else if (parent?.type === 'CallExpression') {
      const place = parent.arguments.findIndex((each) => each === use);
      const isSpread = parent.arguments.some(({ type }) => type === 'SpreadElement');
      this.passedTo(isSpread ? undefined : this.outline.describe('', parent.callee).value, place);
    } else this.escapes = true;
  }

  private boundTo(pattern: AnyNode): void {
    if (this.followed.has(pattern)) return;
    this.followed.add(pattern);
    const variable = this.outline.variableOf(pattern);
    if (variable) for (const use of this.outline.usesOf(variable)) this.usedAt(use);
    else if (pattern.type === 'AssignmentPattern') this.boundTo(pattern.left);
    else if (pattern.type === 'ObjectPattern')
      pattern.properties.forEach((each) => this.take(each));
    else this.escapes = true;
  }

  /** One entry of a pattern such as { heap, most = 3 }. */
  private take(entry: AnyNode): void {
    if (entry.type !== 'Property') {
      this.escapes = true;
      return;
    }
    const hasDefault = entry.value.type === 'AssignmentPattern';
    const variable = this.outline.variableOf(entry.value);
    if (variable && this.outline.usesOf(variable).length === 0) return;
    this.note(nameOfKey(entry.key, entry.computed), entry, hasDefault);
  }

  private hasFallback(read: AnyNode): boolean {
    const parent = this.outline.parents.get(read);
    return parent?.type === 'LogicalExpression' && parent.operator === '??' && parent.left === read;
  }

  private note(name: string | undefined, node: AnyNode, hasFallback: boolean): void {
    if (name === undefined) {
      this.escapes = true;
      return;
    }
    this.named.add(name);
    if (!hasFallback && !this.needed.has(name)) this.needed.set(name, lineAt(node));
  }
}
