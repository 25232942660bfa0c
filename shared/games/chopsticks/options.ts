import { z } from 'zod';
import { optionWords } from '../../core/options';
import { playerLetter } from '../../core/players';
import { pluralise } from '../../core/text';

function transferSwitch(on: boolean, label: string, help: string): z.ZodDefault<z.ZodBoolean> {
  return z.boolean().default(on).register(optionWords, { label, help, needs: 'transfers' });
}

export const options = z
  .object({
    fingers: z.int().min(2).max(1000).default(5).register(optionWords, {
      label: 'Fingers',
      help: 'The count at which a hand goes out.',
    }),
    hands: z.int().min(1).max(20).default(2).register(optionWords, {
      label: 'Hands',
      help: 'How many hands each player has.',
    }),
    overflow: z.enum(['cutoff', 'rollover']).default('cutoff').register(optionWords, {
      label: 'Overflow',
      help: 'Cutoff: a hand that reaches or passes the count is out. Rollover: it keeps the remainder.',
    }),
    transfers: z.boolean().default(false).register(optionWords, {
      label: 'Transfers',
      help: 'A player may move fingers between two of their own hands instead of hitting.',
    }),
    revive: transferSwitch(true, 'Revive a hand', 'A transfer may bring back a hand that is out.'),
    empty: transferSwitch(false, 'Empty a hand', 'A transfer may leave a hand at 0.'),
    wrap: transferSwitch(
      false,
      'Wrap round',
      'The receiving hand may reach or pass the count, and keeps the remainder.',
    ),
    banUndo: transferSwitch(
      false,
      'Ban undoing',
      'A player may not transfer straight back on their next turn, unless they were hit.',
    ),
    passes: z.boolean().default(false).register(optionWords, {
      label: 'Passes',
      help: 'A player may pass.',
    }),
    misere: z.boolean().default(false).register(optionWords, {
      label: 'Misère',
      help: 'The player left with no live hand wins.',
    }),
    players: z.int().min(2).max(4).default(2).register(optionWords, {
      label: 'Players',
      help: 'Turns go round, skipping anyone who is out, and a player may hit anyone else.',
    }),
    seat: z.enum(['A', 'B', 'C', 'D']).default('A').register(optionWords, {
      label: 'Seat',
      help: 'With three or four players, the one who plays against all the others.',
      needs: 'players',
    }),
  })
  .superRefine((rules, context) => {
    if (seatOf(rules) < rules.players) return;
    const last = playerLetter(rules.players - 1);
    const message = `With ${rules.players} players there is no seat ${rules.seat}: use A to ${last}.`;
    context.addIssue({ code: 'custom', message });
  });

export type Options = z.output<typeof options>;

export function seatOf({ seat }: { seat: string }): number {
  return seat.charCodeAt(0) - 65;
}

function describeTransfers(rules: Options): string {
  if (!rules.transfers) return 'No transfers.';
  const abilities: [boolean, string][] = [
    [rules.revive, 'revive'],
    [rules.empty, 'empty'],
    [rules.wrap, 'wrap'],
  ];
  const verbs = (allowed: boolean, joiner: string): string =>
    abilities
      .filter(([on]) => on === allowed)
      .map(([, verb]) => verb)
      .join(', ')
      .replace(/, (\w+)$/, ` ${joiner} $1`);
  const may = verbs(true, 'or');
  const mayNot = verbs(false, 'or');
  if (!may) return `Transfers may not ${mayNot} a hand.`;
  return `Transfers may ${may} a hand${mayNot && `, but not ${mayNot} one`}.`;
}

export function describe(rules: Options): string[] {
  const { fingers } = rules;
  const out = rules.overflow === 'cutoff' ? `${fingers} or more` : `exactly ${fingers} (rollover)`;
  return [
    rules.players > 2 && `${rules.players} players, ${rules.seat} against the rest.`,
    `${pluralise(rules.hands, 'hand')} each, out at ${out}.`,
    describeTransfers(rules),
    rules.transfers && rules.banUndo && 'No transferring straight back.',
    rules.passes && 'Passing is allowed.',
    rules.misere && 'Losing every hand wins.',
  ].filter((sentence) => sentence !== false);
}
