import { formatList, pluralise } from '../../core/text';
import type { Options } from './options';

function describeTransfers(rules: Options): string {
  if (!rules.transfers) return 'No transfers.';
  const abilities = ['revive', 'empty', 'wrap'] as const;
  const [may, mayNot] = [true, false].map((isAllowed) => {
    const verbs = abilities.filter((verb) => rules[verb] === isAllowed);
    return formatList(verbs, 'or');
  });
  if (!mayNot) return 'Fingers may move between your hands.';
  if (!may) return `Transfers may not ${mayNot} a hand.`;
  return `Transfers may ${may} a hand, but not ${mayNot} one.`;
}

function describeSplits({ shares, reviveOnly }: Options): string | false {
  const duties = [
    ...(reviveOnly ? ['revive a hand'] : []),
    ...(shares === 'any'
      ? []
      : [`leave the two hands ${shares === 'equal' ? 'equal' : 'at most 1 apart'}`]),
  ];
  return duties.length > 0 && `Each transfer must ${formatList(duties)}.`;
}

/** The rules in words, a sentence each. */
export function describe(rules: Options): string[] {
  const { fingers } = rules;
  const out =
    rules.overflow === 'cutoff'
      ? `${fingers} or more`
      : `exactly ${fingers} (${fingers + 1} wraps to 1)`;
  return [
    rules.players > 2 && `${rules.players} players, ${rules.seat} against the rest.`,
    `${pluralise(rules.hands, 'hand')} each, out at ${out}.`,
    rules.startFingers > 1 && `Each hand starts with ${rules.startFingers}.`,
    describeTransfers(rules),
    rules.transfers && describeSplits(rules),
    rules.transfers && rules.mayTransfer !== 'both' && `Only ${rules.mayTransfer} may transfer.`,
    rules.transfers && rules.banUndo && 'No transferring straight back.',
    rules.passes && 'Passing is allowed.',
    rules.swaps && 'Swapping unequal hands is a turn.',
    rules.selfHits && 'You may hit your own hand.',
    rules.hitOut && 'A hand that is out may be hit.',
    rules.suddenDeath && 'One finger in all is out.',
    rules.misere && 'Losing every hand wins.',
  ].filter((sentence) => sentence !== false);
}
