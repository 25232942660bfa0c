import type { Preference } from '../../graph/model/definition';
import type { Hands } from './hands';
import type { Options } from './options';
import { countAfterHit } from './rules';
import type { Action, Tabletop } from './table';

export const PREFERENCES = [
  { name: 'knockOut', label: 'Knock out a hand if you can' },
  { name: 'mostDamage', label: 'Do most damage: biggest on biggest' },
  { name: 'leastDamage', label: 'Do least damage: smallest on smallest' },
  { name: 'evenHands', label: 'Keep your hands even' },
  { name: 'staySafe', label: 'Leave no hand of yours open to a knock-out' },
  { name: 'hit', label: 'Hit rather than transfer or pass' },
] as const satisfies readonly Preference[];

type Merits = Record<(typeof PREFERENCES)[number]['name'], number>;

/** How well an action suits each preference. Damage is the two hands' sum, before any overflow. */
export function meritsOf(
  rules: Options,
  table: Tabletop,
  action: Action,
): Partial<Record<string, number>> {
  const before = table.players[table.mover].hands;
  const own: Hands = action.kind === 'hit' ? before : action.result;
  const target = action.kind === 'hit' ? table.players[action.victim].hands[action.target] : 0;
  const strength = action.kind === 'hit' ? before[action.hand] : 0;
  const knocksOut = (count: number, by: number): boolean =>
    count > 0 && by > 0 && countAfterHit(rules, count, by) === 0;
  const threats = action.to.players[action.to.mover].hands;
  return {
    knockOut: Number(knocksOut(target, strength)),
    mostDamage: target + strength,
    leastDamage: -target - strength,
    evenHands: own[own.length - 1] - own[0],
    staySafe: -own.filter((count) => threats.some((by) => knocksOut(count, by))).length,
    hit: Number(action.kind === 'hit'),
  } satisfies Merits;
}
