import type { Preset } from '../../graph/model/definition';
import type { Options } from './options';

function variant(
  name: string,
  title: string,
  about: string,
  change: Partial<Options>,
): Preset<Partial<Options>> {
  return { name, title, about, rules: { transfers: true, ...change }, variant: true };
}

/** House rules that have names of their own. Each is the cutoff game with a change. */
export const VARIANTS = [
  variant(
    'even-splits',
    'Even splits',
    'Also called halvesies. A transfer must leave two equal hands.',
    { shares: 'equal' },
  ),
  variant(
    'near-even-splits',
    'Near-even splits',
    'A transfer must leave the hands at most 1 apart.',
    { shares: 'near' },
  ),
  variant('divisions-only', 'Divisions only', 'A transfer must bring back a hand that is out.', {
    reviveOnly: true,
  }),
  variant(
    'lone-even-hand',
    'A lone even hand splits',
    'Only a last hand may be split, into equal halves.',
    { reviveOnly: true, shares: 'equal' },
  ),
  variant('swaps', 'Swaps', 'Exchanging two unequal live hands is a turn.', { swaps: true }),
  variant('self-attack', 'Self-attack', 'One of your hands may hit the other.', { selfHits: true }),
  variant('death-attack', 'Death attack', 'A hand that is out can be hit, which brings it back.', {
    hitOut: true,
  }),
  variant('sudden-death', 'Sudden death', 'Whoever is down to one finger has lost.', {
    suddenDeath: true,
  }),
  variant('suns', 'Suns', 'Every hand starts with four fingers.', { startFingers: 4 }),
];
