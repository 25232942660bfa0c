// What the text of a user's rules shows without being run: its top-level names, and who uses them.
import type { AnyNode, Function as FunctionNode, Identifier, Program } from 'acorn';
import type { ScopeManager, Variable } from 'eslint-scope';

export type { FunctionNode };

/** A name that the rules export, or that they only declare at their top level. */
export interface Declared {
  name: string;
  line: number;
  /** The variables that hold it: its own, and any that it is a plain copy of. */
  variables: Variable[];
  /** The expression or function that it is defined as, if it has one of its own. */
  value?: AnyNode;
}

export function lineAt(node: AnyNode): number {
  return node.loc?.start.line ?? 1;
}

export function isFunction(node: AnyNode | undefined): node is AnyNode & FunctionNode {
  return node !== undefined && 'params' in node;
}

/** The name of a key or a property, unless it has to be worked out. */
export function nameOfKey(key: AnyNode, computed = false): string | undefined {
  if (key.type === 'Literal') return String(key.value);
  return key.type === 'Identifier' && !computed ? key.name : undefined;
}

function isNode(value: unknown): value is AnyNode {
  return typeof value === 'object' && value !== null && 'type' in value && 'start' in value;
}

function contains(outer: AnyNode, inner: AnyNode): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export class RulesOutline {
  /** Every node but the program, with the node that holds it. */
  readonly parents = new Map<AnyNode, AnyNode>();
  /** By the names that they are exported under. The keys of a default export are among them. */
  readonly exports = new Map<string, Declared>();
  /** Every top-level name, exported or not. */
  readonly declared: Declared[];
  private readonly variables = new Map<AnyNode, Variable>();

  constructor(program: Program, scopes: ScopeManager) {
    const nodes: AnyNode[] = [program];
    for (const node of nodes)
      for (const child of Object.values(node).flat().filter(isNode)) {
        this.parents.set(child, node);
        nodes.push(child);
      }
    for (const variable of scopes.scopes.flatMap((scope) => scope.variables)) {
      const uses = variable.references.map(({ identifier }) => identifier);
      for (const each of [...variable.identifiers, ...uses])
        this.variables.set(each as Identifier, variable);
    }
    const topLevel = scopes.scopes.find(({ type }) => type === 'module')?.variables ?? [];
    this.declared = topLevel.map(({ name, identifiers }) =>
      this.describe(name, identifiers[0] as Identifier),
    );
    for (const statement of program.body) this.noteExports(statement);
  }

  /** The variable that an identifier declares or refers to. */
  variableOf(node: AnyNode): Variable | undefined {
    return this.variables.get(node);
  }

  /** Where a variable's value is read, other than to export it or to copy it to another of `same`. */
  usesOf(variable: Variable, same: Variable[] = []): Identifier[] {
    const reads = variable.references.filter((reference) => reference.isRead());
    return reads
      .map(({ identifier }) => identifier as Identifier)
      .filter((use) => !this.onlyHandsOn(use, same));
  }

  /** Whether the rules themselves use it, outside its own definition. */
  isUsed({ name, variables, value }: Declared): boolean {
    const uses: AnyNode[] = variables.flatMap((each) => this.usesOf(each, variables));
    // A key of a default export is used as game.key.
    if (variables.length === 0)
      for (const node of this.parents.keys())
        if (node.type === 'MemberExpression' && nameOfKey(node.property, node.computed) === name)
          uses.push(node);
    return uses.some((use) => !value || !contains(value, use));
  }

  /** Follows plain copies, as in `const moves = step`, to the definition. */
  describe(name: string, node: AnyNode): Declared {
    const variables: Variable[] = [];
    let value: AnyNode | undefined = node;
    while (value?.type === 'Identifier') {
      const variable = this.variableOf(value);
      if (!variable || variables.includes(variable)) break;
      variables.push(variable);
      const definition = variable.defs.at(0)?.node as AnyNode | undefined;
      if (definition?.type === 'VariableDeclarator')
        value = definition.id.type === 'Identifier' ? (definition.init ?? undefined) : undefined;
      else value = variable.defs.at(0)?.type === 'FunctionName' ? definition : undefined;
    }
    return { name, line: lineAt(node), variables, value };
  }

  /** The function that a node stands in directly. */
  functionAround(node: AnyNode): FunctionNode | undefined {
    let outer = this.parents.get(node);
    while (outer && !isFunction(outer)) outer = this.parents.get(outer);
    return outer;
  }

  /** Whether a node may be reached while the rules are being loaded, before any export is called. */
  runsAtLoad(node: AnyNode): boolean {
    const waiting = new Set([node]);
    for (const each of waiting) {
      const holder = this.declared.find(({ value }) => isFunction(value) && contains(value, each));
      if (!holder) return true;
      for (const use of this.usesOf(holder.variables[0])) waiting.add(use);
    }
    return false;
  }

  private onlyHandsOn(use: Identifier, same: Variable[]): boolean {
    const parent = this.parents.get(use);
    if (parent?.type === 'ExportSpecifier' || parent?.type === 'ExportDefaultDeclaration')
      return true;
    if (parent?.type === 'Property')
      return this.parents.get(parent) === this.exports.get('default')?.value;
    return (
      parent?.type === 'VariableDeclarator' &&
      same.some((each) => each === this.variableOf(parent.id))
    );
  }

  private noteExports(statement: AnyNode): void {
    const note = (name: string, node: AnyNode): void => {
      this.exports.set(name, this.describe(name, node));
    };
    if (statement.type === 'ExportDefaultDeclaration') {
      note('default', statement.declaration);
      const whole = this.exports.get('default')?.value;
      for (const entry of whole?.type === 'ObjectExpression' ? whole.properties : []) {
        if (entry.type !== 'Property') continue;
        const name = nameOfKey(entry.key, entry.computed);
        if (name !== undefined && !this.exports.has(name)) note(name, entry.value);
      }
    }
    if (statement.type !== 'ExportNamedDeclaration') return;
    for (const { exported, local } of statement.specifiers) note(nameOfKey(exported) ?? '', local);
    for (const each of this.declared)
      if (contains(statement, each.variables[0].identifiers[0] as Identifier))
        this.exports.set(each.name, each);
  }
}

/** Throws a `SyntaxError` if the text is no module, and a `RangeError` if it is nested too deeply. */
export async function outlineOf(source: string): Promise<RulesOutline> {
  const [{ parse }, { analyze }] = await Promise.all([import('acorn'), import('eslint-scope')]);
  const program = parse(source, {
    ecmaVersion: 'latest',
    sourceType: 'module',
    locations: true,
    ranges: true,
  });
  const tree = program as Parameters<typeof analyze>[0];
  return new RulesOutline(program, analyze(tree, { ecmaVersion: 2022, sourceType: 'module' }));
}
