import type { Command } from 'commander';
import { badInput, quote, type PlyscopeError } from '../../shared/core/errors';

/** The flags whose values are gathered. */
const REPEATABLE = ['set', 'read', 'trap', 'move', 'note'];

export function givenTwice(subject: string, earlier: string, later: string): PlyscopeError {
  return badInput(
    `${subject} is given as both ${quote(earlier)} and ${quote(later)}. Give it once.`,
  );
}

/** Commander keeps the last value that a flag is given, so an earlier one would have no effect. */
export function refuseRepeatedFlags(command: Command): void {
  for (const option of command.options) {
    const name = option.name();
    if (!option.required || REPEATABLE.includes(name)) continue;
    let earlier: string | undefined;
    command.on(`option:${name}`, (value: string) => {
      if (earlier !== undefined && earlier !== value) throw givenTwice(`--${name}`, earlier, value);
      earlier = value;
    });
  }
}
