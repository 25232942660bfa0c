// The flags that describe a search, which `search` and `export --view search` share.
import { InvalidArgumentError, Option } from 'commander';
import { badInput } from '../../shared/core/errors';
import { LIMITS } from '../../shared/core/limits';
import { formatCount } from '../../shared/core/text';
import {
  ALGORITHMS,
  MAX_DEPTH,
  MAX_EXPLORATION,
  MAX_ROUNDS,
  MOVE_ORDERS,
  searchSettingsSchema,
  type Algorithm,
  type MoveOrder,
  type SearchSettings,
} from '../../shared/search/settings';
import { flagOf } from './option-flags';
import { wholeNumber } from './whole-number';

export interface SearchFlags {
  algorithm?: Algorithm | 'expectimax';
  depth?: number;
  evaluate?: string;
  order?: MoveOrder;
  strictCuts?: boolean;
  minFirst?: boolean;
  rounds?: number;
  exploration?: number;
  seed?: number;
}

const DEFAULTS = searchSettingsSchema.parse({});

/** The algorithms that each flag has an effect on, unless that is all of them. */
const GOES_WITH: [keyof SearchFlags, Algorithm[]][] = [
  ['depth', ['minimax', 'alpha-beta']],
  ['evaluate', ['minimax', 'alpha-beta']],
  ['order', ['minimax', 'alpha-beta']],
  ['strictCuts', ['alpha-beta']],
  ['rounds', ['mcts']],
  ['exploration', ['mcts']],
  ['seed', ['mcts']],
];

function readExploration(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text.trim()) && Number(text) <= MAX_EXPLORATION)
    return Number(text);
  throw new InvalidArgumentError(`It must be a number from 0 to ${MAX_EXPLORATION}, such as 1.4.`);
}

function readEvaluation(text: string): string {
  if (text.length <= LIMITS.conditionLength) return text;
  throw badInput(`An evaluation can have up to ${formatCount(LIMITS.conditionLength)} characters.`);
}

export function searchOptions(): Option[] {
  return [
    new Option(
      '--algorithm <name>',
      `how to search; ${DEFAULTS.algorithm} by default, or expectimax with chance`,
    ).choices([...ALGORITHMS, 'expectimax']),
    new Option(
      '--depth <N>',
      'how many moves to look ahead in a game, or how many an HTML page reaches; to the end by default',
    ).argParser(wholeNumber(1, MAX_DEPTH, 4)),
    new Option(
      '--evaluate <expression>',
      'what a position at that depth is worth to the player to move; 0 by default',
    ).argParser(readEvaluation),
    new Option('--order <order>', 'the order in which moves are tried; given by default').choices(
      MOVE_ORDERS.filter((order) => order !== 'hand'),
    ),
    new Option('--strict-cuts', 'cut only when α > β, and not when they are equal'),
    new Option('--min-first', 'MIN moves at the root of a nested list'),
    new Option('--rounds <N>', `rounds of Monte Carlo; ${DEFAULTS.rounds} by default`).argParser(
      wholeNumber(1, MAX_ROUNDS, 1000),
    ),
    new Option('--exploration <c>', 'Monte Carlo’s constant c; √2 by default').argParser(
      readExploration,
    ),
    new Option('--seed <N>', `the seed of its random play; ${DEFAULTS.seed} by default`).argParser(
      wholeNumber(1, 2 ** 31 - 1, 7),
    ),
  ];
}

/** Refuses a flag that would have no effect. */
export function searchSettingsOf(flags: SearchFlags, hasChance: boolean): SearchSettings {
  const named = flags.algorithm ?? (hasChance ? 'expectimax' : DEFAULTS.algorithm);
  const algorithm = named === 'expectimax' ? 'minimax' : named;
  for (const [name, algorithms] of GOES_WITH) {
    if (flags[name] !== undefined && !algorithms.includes(algorithm))
      throw badInput(`${flagOf({ name })} goes with --algorithm ${algorithms.join(' or ')}.`);
  }
  if (flags.evaluate !== undefined && flags.depth === undefined)
    throw badInput('--evaluate goes with --depth, since it values the positions at that depth.');
  const { depth, evaluate: evaluation, order, rounds, exploration, seed } = flags;
  const cutsOnTies = flags.strictCuts !== true;
  const given = { algorithm, cutsOnTies, depth, evaluation, order, rounds, exploration, seed };
  return searchSettingsSchema.parse(given);
}
