// Checks that each of a user's options is read by their rules, and says how the values reach them.
import { quote } from '../../shared/core/errors';
import { formatList } from '../../shared/core/text';
import { faultInOption, type OwnOptions } from '../../shared/graph/model/own-options';
import { MOVERS, POSITIONS_GIVEN, type ExportTable } from './exports';
import { fault, lineOf } from './faults';
import type { Objections } from './objections';
import { OptionUses } from './option-uses';
import { isFunction, lineAt, type RulesOutline } from './outline';

/** Rules that have been loaded once, and what they export. */
export interface Module {
  source: string;
  outline: RulesOutline;
  table: ExportTable;
  objections: Objections;
}

/** The options that the rules take, and the exports that are given them. */
export interface OptionPlan {
  options: OwnOptions;
  takers: string[];
}

function functionsIn(table: ExportTable): string[] {
  return Object.keys(POSITIONS_GIVEN).filter((name) => table[name]?.kind === 'a function');
}

/** As in (n, step = 2), where the options would take the place of the 2. */
function hasOtherDefault(name: string, outline: RulesOutline): boolean {
  const value = outline.exports.get(name)?.value;
  const parameter = isFunction(value) ? value.params.at(POSITIONS_GIVEN[name]) : undefined;
  if (parameter?.type !== 'AssignmentPattern' || parameter.left.type === 'ObjectPattern')
    return false;
  const usual = outline.describe(name, parameter.right).value;
  return usual?.type !== 'ObjectExpression' && usual !== outline.exports.get('options')?.value;
}

/** A parameter that is used and never given, as in moves(position, player), would be undefined. */
function checkParameters({ table, outline, objections }: Module, takers: string[]): void {
  for (const name of functionsIn(table).filter((each) => [...MOVERS, 'ending'].includes(each))) {
    const value = outline.exports.get(name)?.value;
    const given = takers.includes(name) ? 2 : 1;
    for (const parameter of isFunction(value) ? value.params.slice(given) : []) {
      const variable = outline.variableOf(parameter);
      if (!variable || outline.usesOf(variable).length === 0) continue;
      const cause = `takes ${variable.name}, but is given only the position${given === 2 ? ' and the options' : ''}. Put what it needs into the position, export options, or give ${variable.name} a default value.`;
      objections.raise('parameter', { name, cause, line: lineAt(parameter) });
    }
  }
}

function usesOfOptions(outline: RulesOutline, takers: string[]): OptionUses {
  const uses = new OptionUses(outline);
  const variables = outline.exports.get('options')?.variables ?? [];
  for (const variable of variables)
    for (const use of outline.usesOf(variable, variables)) uses.usedAt(use);
  // The options of a default export are reached as game.options.
  for (const node of outline.exports.has('default') ? outline.parents.keys() : [])
    if (node.type === 'MemberExpression' && 'name' in node.property)
      if (node.property.name === 'options') uses.usedAt(node);
  for (const name of takers) uses.passedTo(outline.exports.get(name)?.value, POSITIONS_GIVEN[name]);
  return uses;
}

function checkUses(module: Module, { options, takers }: OptionPlan): void {
  const { source, outline, objections } = module;
  const uses = usesOfOptions(outline, takers);
  const names = Object.keys(options);
  for (const [name, line] of uses.needed) {
    if (name in options || (name === 'first' && !module.table.moves)) continue;
    const cause = `has no entry ${quote(name)}, which is read here. It has ${formatList(names) || 'none'}.`;
    objections.raise('undeclared', { name: 'options', cause, line });
  }
  const idle = uses.escapes ? undefined : names.find((name) => !uses.named.has(name));
  if (idle === undefined) return;
  const cause = `has ${quote(idle)}, which nothing reads. Leave it out, or take it as in: moves = (position, { ${idle} }) => …`;
  objections.raise('idle', { name: 'options', cause, line: lineOf(source, 'options', idle) });
}

/** Older studies had options only where start or moves had a plain place for them. */
function keepsNoOptions({ table, objections }: Module): boolean {
  const hadPlace = MOVERS.some((name) => (table[name]?.parameters ?? 0) > 1);
  if (hadPlace || table.start?.kind === 'a function') return false;
  const difference = 'Its options are ignored. Read afresh, they would have to be used.';
  return objections.keepsStored('options', difference);
}

function declaredIn(module: Module, declared: Record<string, unknown>): OwnOptions | null {
  const { source, table, objections } = module;
  if (!table.options) return null;
  if (table.options.kind !== 'an object') {
    const cause = `must be an object, such as { heap: 20 }, and it is ${table.options.kind}.`;
    objections.raise('options', { name: 'options', cause });
    return null;
  }
  if (keepsNoOptions(module)) return null;
  for (const [index, [name, value]] of Object.entries(declared).entries()) {
    const isTaken = name === 'first' && !table.moves;
    const cause = isTaken
      ? 'cannot have “first”, as Plyscope uses that name for who starts. Choose another.'
      : faultInOption(name, value, index);
    if (cause !== null)
      throw fault(source, { name: 'options', cause, line: lineOf(source, 'options', name) });
  }
  return declared as OwnOptions;
}

export function planOptions(module: Module, declared: Record<string, unknown>): OptionPlan {
  const { table, outline, objections } = module;
  const options = declaredIn(module, declared);
  const keepsDefault = (name: string): boolean =>
    hasOtherDefault(name, outline) &&
    !objections.keepsStored('default value', `The options replace a default value in ${name}.`);
  const takers = options ? functionsIn(table).filter((name) => !keepsDefault(name)) : [];
  checkParameters(module, takers);
  const plan = { options: options ?? {}, takers };
  if (options) checkUses(module, plan);
  return plan;
}

/** Whether the rules may have used an option as they loaded, as in: start = options.heap. */
export function readsOptionsAtLoad(outline: RulesOutline): boolean {
  const { variables = [], value } = outline.exports.get('options') ?? {};
  // Object.freeze, for one, would keep the usual values for good.
  if (value?.type !== 'ObjectExpression') return true;
  const uses = variables.flatMap((each) => outline.usesOf(each, variables));
  return uses.some((use) => outline.runsAtLoad(use));
}

/**
 * The rules' text, in which the options have these values from the moment that they are declared.
 * Its lines keep their numbers. Null if the declaration cannot be found.
 */
export function withValues(source: string, outline: RulesOutline, values: object): string | null {
  const declaration = outline.exports.get('options')?.value;
  if (!declaration || isFunction(declaration)) return null;
  const { start, end } = declaration;
  const given = JSON.stringify(JSON.stringify(values));
  const settled = `settleOptions(${source.slice(start, end)}, ${given})`;
  return source.slice(0, start) + settled + source.slice(end);
}
