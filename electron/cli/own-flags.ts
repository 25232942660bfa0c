import type { Command } from 'commander';
import { badInput } from '../../shared/core/errors';
import type { OptionField } from '../../shared/core/options';
import { flagOf, isRuleFlag } from './option-flags';

// The options of a user's rules are flags too. They are known only from the file, so before the
// arguments are parsed, each is rewritten as --set NAME=VALUE.

const HOLDS_RULES = /\.([cm]?js|plyscope)$/i;

/** A flag of the command's own keeps its meaning, and an option of that name needs --set. */
export async function withOwnFlagsRewritten(
  command: Command | undefined,
  args: string[],
): Promise<string[]> {
  if (!command?.options.some(({ long }) => long === '--set')) return args;
  const flagIn = (arg: string): string => arg.split('=')[0];
  const reserved = command.options.filter((option) => !isRuleFlag(option)).map(({ long }) => long);
  const mayBeOwn = (arg: string): boolean =>
    arg.startsWith('--') && !reserved.includes(flagIn(arg));
  const file = args.find(
    (arg, index) =>
      HOLDS_RULES.test(arg) &&
      !arg.startsWith('-') &&
      !['--output', '--own'].includes(args[index - 1]),
  );
  if (file === undefined || !args.some(mayBeOwn)) return args;

  const { optionsInFile } = await import('./game-file');
  const fields = await optionsInFile(file);
  const rewritten: string[] = [];
  const waiting = [...args];
  for (let arg = waiting.shift(); arg !== undefined; arg = waiting.shift()) {
    const flag = flagIn(arg);
    const spellings = (field: OptionField): string[] => [flagOf(field), `--${field.name}`];
    const isOff = (field: OptionField): boolean =>
      field.type === 'switch' && flag === flagOf(field).replace('--', '--no-');
    const field = mayBeOwn(arg)
      ? fields.find((each) => spellings(each).includes(flag) || isOff(each))
      : undefined;
    if (!field) {
      rewritten.push(arg);
      continue;
    }
    let value: string | undefined = arg.slice(flag.length + 1);
    if (flag === arg) value = field.type === 'switch' ? String(!isOff(field)) : waiting.shift();
    if (value === undefined)
      throw badInput(`${flag} needs a value, such as ${String(field.default)}.`);
    rewritten.push('--set', `${field.name}=${value}`);
  }
  return rewritten;
}
