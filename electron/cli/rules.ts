import os from 'node:os';
import { Option, type Command } from 'commander';
import {
  normaliseValue,
  type OptionField,
  type OptionValue,
  type Rules,
} from '../../shared/core/options';
import { badInput, quote } from '../../shared/core/errors';
import { Answers } from '../../shared/core/reading';
import { pluralise } from '../../shared/core/text';
import type { Estimate } from '../../shared/graph/model/definition';
import { isOwn } from '../../shared/graph/model/move-graph';
import { checkChoice, type OpenGame } from '../../shared/graph/service/open';
import { settlePosition } from '../../shared/graph/service/typed-position';
import { costOf, verdictCostOf } from '../../shared/graph/solver/budget';
import { costWords, outlookByPace, TELL_SECONDS } from '../../shared/graph/words/cost';
import { HELPER_SCRIPT } from '../worker/crew';
import type { RunSettings } from '../worker/load';
import { availableBytes, freeBytes } from '../worker/memory';
import { openInThreads, type OpenOptions } from '../worker/open-game';
import { costInThreads, threadsFor } from '../worker/thread-count';
import { gameOf } from './files';
import { FIELDS, flagOf } from './option-flags';
import { printWatched, showOutlook, tell, warn, type Printed } from './progress';
import { readOption, refuseUnusedAnswers } from './readings';
import { givenTwice } from './repeated-flags';
import { checkedChoice, refuseIdleFirst } from './typed-game';
import { wholeNumber } from './whole-number';

const RULES_HEADING = 'Rules (see `plyscope games`):';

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
  json?: boolean;
};

/** `rules` with one more option. It may be there already, but only with the same value. */
function withOption(rules: Rules, name: string, value: OptionValue): Rules {
  if (Object.hasOwn(rules, name) && String(rules[name]) !== String(value))
    throw givenTwice(`The option ${name}`, String(rules[name]), String(value));
  return { ...rules, [name]: value };
}

/** Gathers each --set into one JSON text, as a flag's value must be plain. */
function withSetting(setting: string, earlier = '{}'): string {
  const [typedName, ...value] = setting.split('=');
  const name = typedName.trim();
  if (value.length === 0) throw badInput(`--set takes NAME=VALUE, such as --set ${name}=3.`);
  // The text of a user's rules is held as an option, but comes only from their file.
  if (name === 'source') throw badInput(`There is no option ${quote(name)}.`);
  const text = value.join('=');
  // A switch is held as its flag would give it, since commands read some before the game does.
  const field = FIELDS.get(name);
  const given = field?.type === 'switch' ? normaliseValue(field, text) : text;
  return JSON.stringify(withOption(JSON.parse(earlier) as Rules, name, given));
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

export function givenRules(flags: GameFlags): Rules {
  let rules = JSON.parse(String(flags.set ?? '{}')) as Rules;
  for (const name of [...FIELDS.keys(), 'own']) {
    const value = flags[name];
    if (value !== undefined) rules = withOption(rules, name, value);
  }
  return rules;
}

interface Needs extends Pick<OpenOptions, 'vet'>, Pick<RunSettings, 'startOnly'> {
  /** Whether nothing is asked but who wins, for which a much larger game fits. */
  verdictOnly?: boolean;
  /** Positions that were typed. `report` is given each written so as to have one meaning. */
  positions?: string[];
}

/** Tells someone at a terminal what a long solve will take. */
function tellCost(estimate: Estimate, threads: number, verdictOnly = false): void {
  const alone = verdictOnly ? verdictCostOf(estimate) : costOf(estimate);
  const cost = costInThreads(estimate, alone, threads);
  if (!process.stderr.isTTY || cost.seconds[1] <= TELL_SECONDS) return;
  tell(costWords(cost));
  showOutlook(outlookByPace());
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
  report: (open: OpenGame, positions: string[]) => Printed | Promise<Printed>,
  { vet, verdictOnly, startOnly, positions = [] }: Needs = {},
): Promise<void> {
  const rules = givenRules(flags);
  const choice = { game, preset: flags.preset, rules, from: flags.from };
  return printWatched(async (progress) => {
    const answers = new Answers(flags.read);
    const typed = { ...(await checkedChoice(choice, answers)), threads: flags.threads, startOnly };
    const loaded = await gameOf(typed, progress, answers);
    // A question about a position can be put only once the game is solved.
    if (positions.length === 0) refuseUnusedAnswers(answers.unused, game);
    const verdictBytes = verdictOnly ? freeBytes() : undefined;
    const { estimate } = checkChoice(loaded, availableBytes(), verdictBytes, progress);
    const threads = threadsFor(estimate, flags.threads);
    tellCost(estimate, threads, verdictOnly);
    warnOfSpareThreads(threads);
    const options = { progress, helperScript: HELPER_SCRIPT, threads, vet };
    const open = await openInThreads(loaded, estimate, options);
    // The warnings of a game in a file were printed when that was read.
    if (!isOwn(open.overview)) {
      refuseIdleFirst(rules, open.overview.start.player);
      warn(open.overview.warnings);
    }
    const settled = positions.map((text) => settlePosition(open, text, answers));
    refuseUnusedAnswers(answers.unused, game);
    return report(open, settled);
  });
}
