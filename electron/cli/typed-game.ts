// Checks the flags that describe a game. Only what was typed is judged: a preset or a study may
// hold an option that has no effect, and its lists have one meaning.
import { badInput, quote } from '../../shared/core/errors';
import { hasCount, listReadings, settleList } from '../../shared/core/number-lists';
import {
  missingNeed,
  type OptionField,
  type OptionValue,
  type Rules,
} from '../../shared/core/options';
import type { Answers } from '../../shared/core/reading';
import type { GameChoice } from '../../shared/core/schemas';
import { findGame, findTree } from '../../shared/games';
import { isOwn } from '../../shared/graph/model/move-graph';
import { settleStart } from '../../shared/graph/service/typed-position';
import { ownNamesIn } from '../../shared/values/model/expression';
import { isFile } from './files';
import { flagOf } from './option-flags';

/** The built-in game of positions that the flags change, with a study's rules if it comes from one. */
async function builtInUnder({ game, preset }: GameChoice): Promise<GameChoice | null> {
  if (!isFile(game)) return findTree(game) || isOwn({ game }) ? null : { game, preset, rules: {} };
  const { readContents } = await import('../storage/contents');
  const contents = readContents(game);
  if (!('study' in contents) || isOwn(contents.study)) return null;
  const { study } = contents;
  return { game: study.game, preset, rules: preset === undefined ? study.rules : {} };
}

function withListsSettled(typed: Rules, fields: readonly OptionField[], answers: Answers): Rules {
  const rules = { ...typed };
  for (const { name, list } of fields) {
    if (list && name in typed)
      rules[name] = settleList(String(typed[name]), answers, hasCount(list.count));
  }
  return rules;
}

/** A flag as it is typed to give an option this value. */
function spelling(name: string, value: OptionValue): string {
  const flag = flagOf({ name });
  if (typeof value !== 'boolean') return `${flag} ${value}`;
  return value ? flag : flag.replace('--', '--no-');
}

/** Why an option has no effect under these rules, as the end of a sentence. Null if it has one. */
function whyIdle(field: OptionField, rules: Rules, fields: readonly OptionField[]): string | null {
  const needed = missingNeed(field, rules, fields);
  if (needed) {
    const amount = needed.type === 'integer' ? ` ${needed.default + 1} or more` : '';
    return `without ${flagOf(needed)}${amount}`;
  }
  const obstacle = Object.entries(field.idleWith ?? {}).find(
    ([name, value]) => rules[name] === value,
  );
  if (obstacle) return `with ${spelling(...obstacle)}`;
  const parent = fields.find(({ name }) => name === field.needs);
  return parent ? whyIdle(parent, rules, fields) : null;
}

function refuseIdleOptions(typed: Rules, rules: Rules, fields: readonly OptionField[]): void {
  for (const field of fields.filter(({ name }) => name in typed)) {
    const value = rules[field.name];
    // To switch off what is usually off asks for nothing.
    if (value === false && field.default === false) continue;
    const reason = whyIdle(field, rules, fields);
    if (reason !== null) throw badInput(`${spelling(field.name, value)} has no effect ${reason}.`);
  }
}

/** Call it where --own is given. */
export function refuseIdleOwn(expression: string): void {
  if (!ownNamesIn(expression).includes('own'))
    throw badInput(`--own has no effect, as ${quote(expression)} has no part own(…).`);
}

/** Whether --first has an effect is known only once the game is built. `starter` is who then starts. */
export function refuseIdleFirst(typed: Rules, starter: string): void {
  if (!('first' in typed)) return;
  const first = String(typed.first).trim().toLowerCase();
  if (first === starter.toLowerCase()) return;
  const reason = ['Left', 'Right'].includes(starter)
    ? `the start has ${starter} to move`
    : 'both players have the same moves. It needs a game where Left’s and Right’s differ';
  throw badInput(`--first ${first} has no effect, as ${reason}.`);
}

/** The typed game with each of its lists written so as to have one meaning. Throws a question or a refusal. */
export async function checkedChoice(typed: GameChoice, answers: Answers): Promise<GameChoice> {
  if (Object.keys(typed.rules).length === 0 && typed.from === undefined) return typed;
  const builtIn = await builtInUnder(typed);
  if (!builtIn) {
    const isInDoubt = Object.values(typed.rules).some((value) => listReadings(String(value)));
    if (!isInDoubt || !isFile(typed.game)) return typed;
    const { optionsInFile } = await import('./game-file');
    const fields = await optionsInFile(typed.game);
    return { ...typed, rules: withListsSettled(typed.rules, fields, answers) };
  }

  const definition = findGame(builtIn.game);
  const fields = definition.listing.options;
  const given = withListsSettled(typed.rules, fields, answers);
  // Any others are about the unfolding into a tree, or are refused when the game is opened.
  const known = Object.entries(given).filter(([name]) => fields.some((each) => each.name === name));
  const merged = { ...builtIn.rules, ...Object.fromEntries(known) };
  const { rules } = definition.ruleSet(merged, builtIn.preset);
  refuseIdleOptions(given, rules, fields);
  if ('own' in given && 'parts' in rules) refuseIdleOwn(String(rules.parts));

  if (typed.from === undefined) return { ...typed, rules: given };
  const from = settleStart({ game: builtIn.game, rules }, typed.from, answers);
  return { ...typed, rules: given, from };
}
