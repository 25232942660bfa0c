import { z } from 'zod';
import { badInput, quote } from '../../shared/core/errors';
import { parseOptions, type Rules } from '../../shared/core/options';
import type { Side } from '../../shared/core/players';
import type { Warning } from '../../shared/core/warning';
import { familyOf, type Family } from '../../shared/graph/model/family';
import {
  faultInOption,
  ownOptionsShape,
  valuesForRules,
  type OwnOptions,
} from '../../shared/graph/model/own-options';
import { fault, lineOf, withRules } from './faults';
import type { Header } from './guest';
import { RuleFault, type Sandbox } from './sandbox';

/** A user's rules, with the values that have been given to their own options. */
export interface Script {
  source: string;
  given: Rules;
  /** The answers that go with them, for `Answers`. */
  read: string;
}

/** Rules that have been given their options, and are ready to be run. */
export interface Beginning extends Omit<Header, 'options' | 'idleOptions'> {
  start: unknown;
  first: Side;
  options: OwnOptions;
  family: Family | null;
  warnings: Warning[];
}

function callFor(sandbox: Sandbox, method: 'header' | 'start', argument?: string): unknown {
  let text = '';
  sandbox.guard(() => {
    text = sandbox.call(method, argument);
  });
  return JSON.parse(text);
}

/** Rules for Left and Right gain the option of who starts. */
function checkedOptions(source: string, { options, partizan }: Header): OwnOptions {
  for (const [index, [name, value]] of Object.entries(options ?? {}).entries()) {
    const cause = faultInOption(name, value, index);
    if (cause !== null)
      throw fault(source, 'options', '', new RuleFault(cause, lineOf(source, 'options', name)));
  }
  const declared = (options ?? {}) as OwnOptions;
  if (!partizan) return declared;
  if (!('first' in declared)) return { ...declared, first: ['left', 'right'] };
  const cause = 'cannot have “first”, as Plyscope uses that name for who starts. Choose another.';
  throw fault(source, 'options', '', new RuleFault(cause, lineOf(source, 'options', 'first')));
}

const IDLE_OPTIONS: Warning = {
  message:
    'The rules export options, but nothing takes them, so they cannot be varied. Write start = (options) => … or moves = (position, options) => …, with no default value for options.',
};

export function begin(sandbox: Sandbox, { source, given }: Script): Beginning {
  const header = callFor(sandbox, 'header') as Header;
  const options = checkedOptions(source, header);
  const stray = Object.keys(given).at(0);
  if (stray !== undefined && Object.keys(options).length === 0)
    throw badInput(
      `These rules have no option ${quote(stray)}. They take only misère play and a limit on moves.`,
    );
  const rules = parseOptions(z.object(ownOptionsShape(options)), given);
  const start = callFor(sandbox, 'start', JSON.stringify(valuesForRules(options, rules)));
  const family: Family | null = header.splits ? { axes: ['heap'], form: 'heap' } : familyOf(start);
  return {
    ...header,
    start,
    first: header.partizan && rules.first === 'right' ? 1 : 0,
    options,
    family: header.partizan ? null : family,
    warnings: header.idleOptions ? [IDLE_OPTIONS] : [],
  };
}

export function declaredOptions(source: string): Promise<OwnOptions> {
  return withRules(source, (sandbox) =>
    checkedOptions(source, callFor(sandbox, 'header') as Header),
  );
}
