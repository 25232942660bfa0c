import { z } from 'zod';
import { canonical } from '../../shared/core/canonical';
import { badInput, quote } from '../../shared/core/errors';
import { parseOptions, type Rules } from '../../shared/core/options';
import type { Side } from '../../shared/core/players';
import { familyOf, type Family } from '../../shared/graph/model/family';
import {
  ownOptionsShape,
  valuesForRules,
  type OwnOptions,
} from '../../shared/graph/model/own-options';
import { asksForMisere, checkExports, chooseExports, withStoredTurns } from './exports';
import { withSandbox } from './faults';
import type { Exports, Header, GuestSetup } from './guest';
import { Objections } from './objections';
import {
  planOptions,
  readsOptionsAtLoad,
  withValues,
  type Module,
  type OptionPlan,
} from './options';
import { outlineOf, type RulesOutline } from './outline';
import type { Sandbox } from './sandbox';

/** A user's rules, with the values that have been given to their own options. */
export interface Script {
  source: string;
  given: Rules;
  /** The answers that go with them. See `Answers`. */
  read: string;
  /** Whether only the moves and the endings are wanted, with no labels or pictures. */
  isBare?: boolean;
  /** Whether they are run in a thread that helps another. */
  isHelping?: boolean;
}

/** Rules that have been given their options, and are ready to be run. */
export interface Beginning extends Header {
  start: unknown;
  first: Side;
  /** Whether misère play is the usual for these rules. */
  misere: boolean;
  options: OwnOptions;
  family: Family | null;
  objections: Objections;
}

function load(sandbox: Sandbox, source: string): void {
  sandbox.guard(() => sandbox.load(source));
}

/** Where the text has no outline, the engine is left to name the fault, as it does so better. */
async function outlineFor(sandbox: Sandbox, source: string): Promise<RulesOutline> {
  try {
    return await outlineOf(source);
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
    load(sandbox, source);
    throw badInput(`The rules could not be read: ${error.message}.`);
  }
}

/** Loads the rules with their usual options, and checks what they export. */
async function inspect(
  sandbox: Sandbox,
  { source, read }: Omit<Script, 'given'>,
): Promise<Module & OptionPlan> {
  const objections = new Objections(source, read);
  const outline = await outlineFor(sandbox, source);
  load(sandbox, objections.stored ? source : (withValues(source, outline, {}) ?? source));
  const exports = sandbox.ask('exports') as Exports;
  const exported = chooseExports(exports, outline, objections);
  checkExports(exported, outline, objections);
  const table = withStoredTurns(exported, objections);
  const module = { source, outline, table, objections };
  const plan = planOptions(module, exports.options);
  // Rules for Left and Right gain the option of who starts.
  const partizan = !table.moves && (table.leftMoves ?? table.rightMoves) !== undefined;
  const options = partizan ? { ...plan.options, first: ['left', 'right'] } : plan.options;
  return { ...module, ...plan, options };
}

/** Loads the rules again if they have already used an option that is not to have its usual value. */
function settle(sandbox: Sandbox, rules: Module & OptionPlan, values: object): void {
  const { source, outline, table, objections, options } = rules;
  if (!table.options || !readsOptionsAtLoad(outline)) return;
  const differs = ([name, value]: [string, unknown]): boolean =>
    name !== 'first' && canonical(value) !== canonical(options[name]);
  if (!Object.entries(values).some(differs)) return;
  const difference =
    'Outside their functions, these rules use the options’ usual values, and not the ones that you set.';
  if (objections.keepsStored('frozen', difference)) return;
  const settled = withValues(source, outline, values);
  if (settled !== null) load(sandbox, settled);
  else {
    const cause = 'can be varied only if it is declared by itself: export const options = { … };';
    objections.raise('frozen', { name: 'options', cause });
  }
}

async function begin(sandbox: Sandbox, script: Script): Promise<Beginning> {
  const rules = await inspect(sandbox, script);
  const { outline, table, objections, options, takers } = rules;
  const stray = Object.keys(script.given).at(0);
  if (stray !== undefined && Object.keys(options).length === 0)
    throw badInput(
      `These rules have no option ${quote(stray)}. They take only misère play and a limit on moves.`,
    );
  const given = parseOptions(z.object(ownOptionsShape(options)), script.given);
  const values = valuesForRules(options, given);
  settle(sandbox, rules, values);
  const setup: GuestSetup = {
    named: Object.keys(table).filter((name) => !table[name]?.inDefault),
    inDefault: Object.keys(table).filter((name) => table[name]?.inDefault),
    takers,
    isBare: script.isBare,
    isHelping: script.isHelping,
  };
  const header = sandbox.ask('header', setup) as Header;
  const start = sandbox.ask('start', values);
  const family: Family | null = header.splits ? { axes: ['heap'], form: 'heap' } : familyOf(start);
  return {
    ...header,
    start,
    first: header.partizan && given.first === 'right' ? 1 : 0,
    misere: asksForMisere(table, outline, objections),
    options,
    family: header.partizan || header.hasAnotherMove ? null : family,
    objections,
  };
}

/** Does some work in a new sandbox, in which the rules are ready to be run. */
export function withRules<T>(
  script: Script,
  work: (sandbox: Sandbox, beginning: Beginning) => T,
): Promise<T> {
  return withSandbox(script.source, async (sandbox) => work(sandbox, await begin(sandbox, script)));
}

export function declaredOptions(source: string, read = ''): Promise<OwnOptions> {
  return withSandbox(source, async (sandbox) => (await inspect(sandbox, { source, read })).options);
}
