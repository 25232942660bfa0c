// The flags that stand for games' options.
import type { Option } from 'commander';
import type { OptionField } from '../../shared/core/options';
import { GAMES, TREES } from '../../shared/games';

/** Every option of every built-in game and tree, by its name. */
export const FIELDS = new Map(
  [...GAMES, ...TREES]
    .flatMap(({ listing }) => listing.options)
    .map((field) => [field.name, field]),
);

export function flagOf({ name }: Pick<OptionField, 'name'>): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** Whether it is one of the built-in games' options. */
export function isRuleFlag(option: Option): boolean {
  return FIELDS.has(option.attributeName());
}
