import os from 'node:os';
import { Option, type Command } from 'commander';
import {
  missingNeed,
  type OptionField,
  type OptionValue,
  type Rules,
} from '../../shared/core/options';
import { badInput } from '../../shared/core/errors';
import { Answers } from '../../shared/core/reading';
import { pluralise } from '../../shared/core/text';
import { GAMES, TREES } from '../../shared/games';
import type { Estimate } from '../../shared/graph/model/definition';
import { isOwn } from '../../shared/graph/model/move-graph';
import { graphService } from '../../shared/graph/service';
import type { OpenGame } from '../../shared/graph/service/open';
import { costOf, verdictCostOf } from '../../shared/graph/solver/budget';
import { costWords, TELL_SECONDS } from '../../shared/graph/views/cost-words';
import { HELPER_SCRIPT } from '../worker/helper-script';
import { availableBytes, freeBytes } from '../worker/memory';
import { openInThreads, type OpenOptions } from '../worker/open-game';
import { costInThreads, threadsFor } from '../worker/thread-count';
import { gameOf } from './files';
import { printWatched, tell, warn } from './progress';
import { readOption, refuseUnusedAnswers } from './readings';
import { wholeNumber } from './whole-number';

const RULES_HEADING = 'Rules (see `plyscope games`):';
const FIELDS = new Map(
  [...GAMES, ...TREES]
    .flatMap(({ listing }) => listing.options)
    .map((field) => [field.name, field]),
);

export function flagOf({ name }: OptionField): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

export function usageOf(field: OptionField): string {
  switch (field.type) {
    case 'switch':
      return flagOf(field);
    case 'integer':
      return `${flagOf(field)} <N>`;
    case 'text':
      return `${flagOf(field)} <TEXT>`;
    default:
      return `${flagOf(field)} <${field.choices.join('|')}>`;
  }
}

const MAX_THREADS = 256;

export type GameFlags = Partial<Record<string, OptionValue>> & {
  preset?: string;
  from?: string;
  read?: string;
  threads?: number;
};

/** Whether it is one of the built-in games' options. */
export function isRuleFlag(option: Option): boolean {
  return FIELDS.has(option.attributeName());
}

/** Gathers each --set into one JSON text, as a flag's value must be plain. */
function withSetting(setting: string, earlier = '{}'): string {
  const [name, ...value] = setting.split('=');
  if (value.length === 0) throw badInput(`--set takes NAME=VALUE, such as --set ${name}=3.`);
  return JSON.stringify({ ...(JSON.parse(earlier) as Rules), [name.trim()]: value.join('=') });
}

/** Gives a command the game argument, and a flag for every option of every game. */
export function takingGame(command: Command): Command {
  command.argument(
    '<game>',
    'a game’s name, such as chopsticks, or a file: rules, a graph, a study or a tree',
  );
  command.option('--from <position>', 'solve from this position, such as "(4,1) (3,2)"');
  command.addOption(readOption());
  command.option(
    '--threads <N>',
    'how many threads solve a large game; up to one for each core by default',
    wholeNumber(1, MAX_THREADS, 4),
  );
  command.addOption(new Option('--preset <name>', 'a named rule set').helpGroup(RULES_HEADING));
  command.addOption(
    new Option('--set <name=value>', 'any option by its name, such as one of your own rules')
      .argParser(withSetting)
      .helpGroup(RULES_HEADING),
  );
  command.addOption(
    new Option(
      '--own <file>',
      'for a sum, the rules or the graph that own(…) stands for',
    ).helpGroup(RULES_HEADING),
  );
  for (const field of FIELDS.values()) {
    command.addOption(new Option(usageOf(field), field.help).helpGroup(RULES_HEADING));
    if (field.type === 'switch')
      command.addOption(new Option(flagOf(field).replace('--', '--no-')).hideHelp());
  }
  return command;
}

function warnOfIdleOptions(given: Rules, rules: Rules): void {
  for (const field of FIELDS.values()) {
    const needed = missingNeed(field, rules, [...FIELDS.values()]);
    if (needed && field.name in given && rules[field.name] !== field.default)
      console.error(`plyscope: ${flagOf(field)} has no effect without ${flagOf(needed)}.`);
  }
}

export function givenRules(flags: GameFlags): Rules {
  const rules: Rules = {};
  for (const name of [...FIELDS.keys(), 'own']) {
    const value = flags[name];
    if (value !== undefined) rules[name] = value;
  }
  return { ...rules, ...(JSON.parse(String(flags.set ?? '{}')) as Rules) };
}

interface Needs extends Pick<OpenOptions, 'vet'> {
  /** Whether nothing is asked but who wins, for which a much larger game fits. */
  verdictOnly?: boolean;
}

/** Tells someone at a terminal what a long solve will take. */
function tellCost(estimate: Estimate, threads: number, verdictOnly = false): void {
  const alone = verdictOnly ? verdictCostOf(estimate) : costOf(estimate);
  const cost = costInThreads(estimate, alone, threads);
  if (process.stderr.isTTY && cost.seconds[1] > TELL_SECONDS) tell(costWords(cost));
}

function warnOfSpareThreads(threads: number): void {
  const cores = os.availableParallelism();
  if (threads <= cores) return;
  const message = `${threads} threads will share ${pluralise(cores, 'core')}, which is slower than --threads ${cores}.`;
  warn([{ message }]);
}

/** Solves the game that the flags describe, and prints what `report` makes of it. */
export function withGame(
  game: string,
  flags: GameFlags,
  report: (open: OpenGame) => string | Promise<string>,
  { vet, verdictOnly }: Needs = {},
): Promise<void> {
  const rules = givenRules(flags);
  const choice = { game, preset: flags.preset, rules, from: flags.from };
  return printWatched(async (progress) => {
    const answers = new Answers(flags.read);
    const loaded = await gameOf(choice, progress, answers);
    refuseUnusedAnswers(answers.unused, game);
    const verdictBytes = verdictOnly ? freeBytes() : undefined;
    const { estimate } = graphService.check(loaded, availableBytes(), verdictBytes);
    const threads = threadsFor(estimate, flags.threads);
    tellCost(estimate, threads, verdictOnly);
    warnOfSpareThreads(threads);
    const options = { progress, helperScript: HELPER_SCRIPT, threads, vet };
    const open = await openInThreads(loaded, estimate, options);
    // The warnings of a game in a file were printed when that was read.
    if (!isOwn(open.overview)) warn(open.overview.warnings);
    const text = await report(open);
    if (!flags.json && !isOwn(open.overview)) warnOfIdleOptions(rules, open.overview.rules);
    return text;
  });
}
