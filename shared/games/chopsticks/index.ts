import { defineGame, type Estimate } from '../../graph/model/definition';
import { startingFrom } from '../../graph/model/game';
import { numberOnDemand } from '../../graph/model/numbering';
import { numberedDuel } from './duel';
import { handSets } from './hand-sets';
import { handSetCount } from './hands';
import { options, QUESTIONS, type Options } from './options';
import { plainChopsticks } from './plain';
import { PREFERENCES } from './preferences';
import { numberedRing } from './ring';
import { mayTransfer } from './rules';
import { seatTables } from './seats';
import { isOver, namesMover } from './table';
import { VARIANTS } from './variants';
import { describe } from './words';

function hasBans(rules: Options): boolean {
  return rules.transfers && rules.banUndo;
}

/** At most how many ways there are for one player to stand: their sets of hands, each with its bans. */
function stateCount(rules: Options, seat: number): number {
  const { fingers, hands } = rules;
  // A transfer that evens two hands out, or that revives one, cannot be undone by another such.
  const canUndo = rules.shares === 'any' && !rules.reviveOnly;
  const sets = handSetCount(rules);
  if (!rules.banUndo || !canUndo || !mayTransfer(rules, seat) || hands === 1) return sets;
  // Nor can one that wraps round. So a ban is two ways to share one sum, beside the other hands.
  let undoable = 0;
  for (let sum = 0; sum <= 2 * (fingers - 1); sum++) {
    const ways = Math.floor(sum / 2) - Math.max(0, sum - fingers + 1) + 1;
    undoable += ways * (ways - 1);
  }
  return sets + undoable * handSetCount({ ...rules, hands: hands - 2 });
}

/** Where hands are hard to put out for good, nearly every position is a draw, and there is little to work back. */
function isMostlyDrawn({ overflow, transfers, revive, shares }: Options): boolean {
  return overflow === 'rollover' || (transfers && revive && shares === 'any');
}

/** Where such a game also spreads, one thread solves so much in well under a second. */
const SPREAD_PER_HELPER = { positionsPerHelper: 20_000_000, movesPerHelper: 800_000_000 };

function estimate(rules: Options): Estimate {
  const { players, fingers, hands } = rules;
  const counts = Math.min(hands, fingers);
  // Two hands can share out their fingers in about fingers / 3 ways, or fingers / 2 with wrapping.
  const perPair = fingers / (rules.wrap ? 2 : 3);
  const transfers = rules.transfers ? ((counts * (counts - 1)) / 2) * perPair : 0;
  let positions = players > 2 || namesMover(rules) ? players : 1;
  for (let seat = 0; seat < players; seat++) positions *= stateCount(rules, seat);
  const selfHits = rules.selfHits ? counts ** 2 : 0;
  const spreads = players === 2 && positions === handSetCount(rules) ** 2;
  return {
    ...(spreads && isMostlyDrawn(rules) ? SPREAD_PER_HELPER : {}),
    positions,
    moves: positions * (counts ** 2 * (players - 1) + transfers + selfHits + 1),
    stores: 'nothing',
    shallow: hands > 1 && (rules.transfers || rules.overflow === 'rollover'),
  };
}

function reading(rules: Options): string {
  const ban = hasBans(rules) ? ' After a ! come the hands that may not be gone back to.' : '';
  return `The player to move comes first.${ban} ²3 is a 2 hitting a 3, and → is a transfer.`;
}

const EXPANDED = { overflow: 'rollover', transfers: true, empty: true, wrap: true } as const;

export const chopsticks = defineGame({
  name: 'chopsticks',
  title: 'Chopsticks',
  about: 'Add one of your hands to one of theirs, until a player has none left.',
  reading,
  options,
  presets: [
    { name: 'base', title: 'Base', about: 'Hits only, so every game ends.', rules: {} },
    {
      name: 'expanded',
      title: 'Expanded',
      about: 'Counts wrap round at five, and you may move fingers between your own hands.',
      rules: EXPANDED,
    },
    {
      name: 'expanded-strict',
      title: 'Expanded, strict',
      about: 'Expanded, but nobody may transfer straight back. The ban is part of the position.',
      rules: { ...EXPANDED, banUndo: true },
    },
    {
      name: 'rollover',
      title: 'Rollover',
      about: 'Remainders stay, and transfers keep both hands alive.',
      rules: { overflow: 'rollover', transfers: true },
    },
    {
      name: 'cutoff',
      title: 'Cutoff',
      about: 'The base game with transfers.',
      rules: { transfers: true },
    },
    {
      name: 'suicide',
      title: 'Suicide',
      about: 'Cutoff, where a transfer may put your own hand out.',
      rules: { transfers: true, empty: true },
    },
    ...VARIANTS,
  ],
  questions: QUESTIONS,
  preferences: PREFERENCES,
  conditions: [
    { text: 'win and sum(mine) < sum(theirs)', about: 'Winning with fewer fingers.' },
    {
      text: 'theirs[1] = 0 and theirs[0] > 0 and mine[1] + theirs[0] >= 5 implies win',
      about: 'Do you win once each of your hands could take their last to 5?',
    },
  ],
  describe,
  estimate,
  // With hits alone, a late start leaves little to play, and a common factor of the counts stays.
  isLoose: (rules, from) => !rules.transfers && (from !== undefined || rules.startFingers > 1),
  build(rules, from, progress) {
    const plain = startingFrom(plainChopsticks(rules), from);
    const sets = handSets(rules, progress);
    const numbered = rules.players === 2 ? numberedDuel : numberedRing;
    return numbered(rules, plain, sets, seatTables(rules, sets, progress));
  },
  buildOnDemand(rules, from) {
    const plain = startingFrom(plainChopsticks(rules), from);
    // Each hand may hit any hand, or give any number of fingers to one of its own. Or the player may pass.
    const mostMoves = rules.hands ** 2 * (rules.players + rules.fingers) + 1;
    return numberOnDemand(plain, mostMoves, (table) => isOver(rules, table));
  },
});
