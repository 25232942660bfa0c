import { z } from 'zod';
import {
  choiceOption,
  switchOption,
  wholeOption,
  type FormQuestion,
  type Rules,
} from '../../core/options';
import { playerLetter } from '../../core/players';

const IDLE_WITH_ONE_HAND = { idleWith: { hands: 1 } };
/** A transfer to a hand that is out can neither wrap round nor, without being a mere swap, empty its giver. */
const ONLY_REVIVING = { reviveOnly: true };

function transferSwitch(
  on: boolean,
  label: string,
  help: string,
  idleWith?: Rules,
): z.ZodDefault<z.ZodBoolean> {
  return switchOption(label, help, on, { needs: 'transfers', idleWith });
}

const anyOptions = z.object({
  fingers: wholeOption('Fingers', 'The count at which a hand goes out.', 5, [2, 1000]),
  hands: wholeOption('Hands', 'How many hands each player has.', 2, [1, 20]),
  overflow: choiceOption(['cutoff', 'rollover'], {
    label: 'Overflow',
    help: 'Cutoff: a hand that reaches or passes the count is out. Rollover: it keeps the remainder.',
    choiceLabels: { cutoff: 'It is out (cutoff)', rollover: 'It wraps (rollover)' },
  }),
  transfers: switchOption(
    'Transfers',
    'A player may move fingers between two of their own hands instead of hitting.',
    false,
    IDLE_WITH_ONE_HAND,
  ),
  revive: transferSwitch(true, 'Revive a hand', 'A transfer may bring back a hand that is out.'),
  empty: transferSwitch(false, 'Empty a hand', 'A transfer may leave a hand at 0.', ONLY_REVIVING),
  wrap: transferSwitch(
    false,
    'Wrap round',
    'The receiving hand may reach or pass the count, and keeps the remainder.',
    ONLY_REVIVING,
  ),
  banUndo: transferSwitch(
    false,
    'Ban undoing',
    'A player may not transfer straight back on their next turn, unless they were hit.',
  ),
  passes: switchOption('Passes', 'A player may pass.'),
  misere: switchOption('Misère', 'The player left with no live hand wins.'),
  players: wholeOption(
    'Players',
    'Turns go round, skipping anyone who is out, and a player may hit anyone else.',
    2,
    [2, 4],
  ),
  seat: choiceOption(['A', 'B', 'C', 'D'], {
    label: 'Seat',
    help: 'With three or four players, the one who plays against all the others.',
    needs: 'players',
  }),
  shares: choiceOption(['any', 'equal', 'near'], {
    label: 'Splits',
    help: 'How a transfer may leave its two hands: in any way, equal, or near, which is at most 1 apart.',
    choiceLabels: { any: 'Any', equal: 'Equal', near: 'Within 1' },
    needs: 'transfers',
  }),
  reviveOnly: transferSwitch(false, 'Only to revive', 'A transfer must go to a hand that is out.'),
  mayTransfer: choiceOption(['both', 'A', 'B'], {
    label: 'Split by',
    help: 'Who may transfer: everyone, or only A, or only B.',
    choiceLabels: { both: 'Anyone', A: 'A only', B: 'B only' },
    needs: 'transfers',
  }),
  swaps: switchOption(
    'Swap your hands',
    'With two unequal live hands, exchanging them is a turn.',
    false,
    IDLE_WITH_ONE_HAND,
  ),
  selfHits: switchOption(
    'Hit your own hand',
    'One live hand may hit another of the same player.',
    false,
    IDLE_WITH_ONE_HAND,
  ),
  hitOut: switchOption(
    'Hit a hand that is out',
    'An opponent’s hand that is out may be hit, as if it held 0.',
    false,
    IDLE_WITH_ONE_HAND,
  ),
  suddenDeath: switchOption('Sudden death', 'A player with one finger in all is out too.'),
  startFingers: wholeOption(
    'Starting fingers',
    'The count on each hand at the start.',
    1,
    [1, 999],
  ),
});

export type Options = z.output<typeof anyOptions>;

/** Why these options cannot go together. Null if they can. */
function conflictIn(rules: Options): string | null {
  const { players, fingers, startFingers } = rules;
  if (seatOf(rules) >= players)
    return `With ${players} players there is no seat ${rules.seat}: use A to ${playerLetter(players - 1)}.`;
  if (startFingers >= fingers)
    return `A hand is out at ${fingers} fingers, so it cannot start with ${startFingers}. Start with ${fingers - 1} or fewer.`;
  if (rules.transfers && rules.reviveOnly && !rules.revive)
    return 'If a transfer must revive a hand and also may not, there can be none. Allow reviving, or drop “only to revive”.';
  if (rules.suddenDeath && rules.hands * startFingers === 1)
    return 'With sudden death, one finger in all is out, so everyone would be out at the start. Use more hands, or more starting fingers.';
  return null;
}

export const options = anyOptions.superRefine((rules, context) => {
  const message = conflictIn(rules);
  if (message !== null) context.addIssue({ code: 'custom', message });
});

/** The form asks these, each with the options that answer it. */
export const QUESTIONS: FormQuestion<keyof Options>[] = [
  { text: 'How does it start?', options: ['fingers', 'hands', 'startFingers', 'players', 'seat'] },
  { text: 'What happens past {fingers}?', options: ['overflow'] },
  {
    text: 'How may you split?',
    options: [
      'transfers',
      'shares',
      'revive',
      'reviveOnly',
      'empty',
      'wrap',
      'banUndo',
      'mayTransfer',
    ],
  },
  { text: 'What else may you do?', options: ['swaps', 'selfHits', 'hitOut', 'passes'] },
  { text: 'How does it end?', options: ['misere', 'suddenDeath'] },
];

export function seatOf({ seat }: { seat: string }): number {
  return seat.charCodeAt(0) - 65;
}
