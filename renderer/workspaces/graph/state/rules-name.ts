import type { OptionField, OptionValue, Rules } from '../../../../shared/core/options';
import type { StoredGame } from '../../../../shared/core/schemas';
import { abridge, formatList, pluralise } from '../../../../shared/core/text';
import { RESERVED_OPTIONS } from '../../../../shared/graph/model/own-options';
import { formatOption } from '../../../../shared/graph/views/sweep/results';
import { newWorkOfGame, workOfGame, type OwnWork } from '../../../../shared/study/own-work';
import type { Catalogue } from '../../../core/catalogue.svelte';

// Names for rule sets, by which a list tells one from another.

function describeOption(field: OptionField, value: OptionValue): string {
  const label = field.label.toLowerCase();
  if (field.type === 'switch') return value ? label : `${label} off`;
  return `${label} ${abridge(String(value), 30)}`;
}

function describeDifferences(fields: OptionField[], rules: Rules, base: Rules): string[] {
  const differing = fields.filter(({ name }) => name in rules && rules[name] !== base[name]);
  return differing.map((field) => describeOption(field, rules[field.name]));
}

function describeOwnOptions({ game, rules }: StoredGame): string[] {
  const { misere, symmetry, moveLimit } = rules;
  const declared = Object.keys(rules).filter(
    (name) => game === 'script' && !RESERVED_OPTIONS.includes(name),
  );
  return [
    ...declared.map((name) => `${name} ${abridge(formatOption(rules[name]), 30)}`),
    ...(misere === true ? ['misère'] : []),
    ...(game !== 'script' && symmetry === true ? ['with symmetry'] : []),
    ...(moveLimit ? [`in ${pluralise(Number(moveLimit), 'move')}`] : []),
  ];
}

/** Such as “Chopsticks, base, with fingers 6”: the nearest preset and how the rules differ from it. */
export function nameOfRules(
  game: StoredGame,
  catalogue: Catalogue,
  works: readonly OwnWork[],
): string {
  const listing = catalogue.find(game.game);
  if (!listing) return game.game;

  const own = workOfGame(game, works) ?? newWorkOfGame(game);
  if (own) return [own.name, ...describeOwnOptions(game)].join(', ');

  const candidates = listing.presets.map(({ title, rules }) => ({
    title,
    differences: describeDifferences(listing.options, game.rules, rules),
  }));
  const [nearest] = candidates.sort((a, b) => a.differences.length - b.differences.length);
  if (nearest.differences.length === 0) return `${listing.title}: ${nearest.title}`;

  // A short form of rules says more by itself than as a change to a preset.
  if (listing.questions)
    return `${listing.title}: ${nearest.title}, with ${formatList(nearest.differences)}`;
  const switchedOff = Object.fromEntries(
    listing.options
      .filter(({ type, name }) => type === 'switch' || name === 'moveLimit')
      .map((field) => [field.name, field.default]),
  );
  return `${listing.title}: ${describeDifferences(listing.options, game.rules, switchedOff).join('; ')}`;
}
