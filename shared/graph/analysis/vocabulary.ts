import { ABSENT } from '../../conditions/real';
import type { Test, Vocabulary, Word, Words } from '../../conditions/vocabulary';
import { lazily, memoize } from '../../core/memoize';
import type { Outcome } from '../../core/players';
import { PROGRESS_MASK } from '../../core/progress';
import { countsUpTo, type Counts } from '../solver/columns';
import { DRAW, keepsTurn, LOSS, reportedOutcome, WIN, type Solution } from '../solver/solve';
import { finitePlay } from './finite';
import { grundyAt, whyNoGrundy } from './grundy';
import { select } from './selection';
import { trapIndex } from './trap-index';
import { bestPlayOf, marginAt } from './margins';

// What a condition can say of a solved game's positions.

/** By position: how many of its moves lead to one that passes. It works back from the rarer kind. */
function countPassing(solution: Solution, test: Test<number>): (position: number) => number {
  const { game, degree, progress } = solution;
  const order = solution.order.all;
  const { members: passing, count: passed } = select(solution, test);

  const rarer = passed <= order.length / 2;
  const counts = countsUpTo(game.bufferSize, game.size);
  const buffer = new Uint32Array(solution.bufferSize);
  for (let index = 0; index < order.length; index++) {
    if ((index & PROGRESS_MASK) === 0) progress('Counting moves', index, order.length);
    if (passing.has(order[index]) !== rarer) continue;
    const count = solution.predecessors(order[index], buffer);
    for (let i = 0; i < count; i++) counts[buffer[i]]++;
  }
  return rarer ? (position) => counts[position] : (position) => degree[position] - counts[position];
}

/** By position: how many moves keep its outcome. It works back from the decided positions, as the solver does. */
const safeMoves = memoize((solution: Solution): Counts => {
  const { game, outcome, progress } = solution;
  const decided = solution.decided.all;
  const safe = solution.degree.slice();
  for (const position of decided) if (outcome[position] === WIN) safe[position] = 0;
  const buffer = new Uint32Array(solution.bufferSize);
  for (let index = 0; index < decided.length; index++) {
    if ((index & PROGRESS_MASK) === 0) progress('Counting safe moves', index, decided.length);
    const position = decided[index];
    const count = solution.predecessors(position, buffer);
    for (let i = 0; i < count; i++) {
      const previous = buffer[i];
      if (outcome[previous] === LOSS) continue;
      if (outcome[previous] === DRAW) safe[previous]--;
      else if ((outcome[position] === WIN) === keepsTurn(game, previous, position))
        safe[previous]++;
    }
  }
  return safe;
});

function solvedWords(solution: Solution): Words<number> {
  const { outcome, generation, degree } = solution;
  const { distance } = bestPlayOf(solution);
  // An analysis is run only if a condition comes to need it, and is then not looked up again.
  const traps = lazily(() => trapIndex(solution));
  const finite = lazily(() => finitePlay(solution));
  const safe = lazily(() => safeMoves(solution));
  const truth = (about: string, read: Test<number>): Word<number> => ({
    type: 'truth',
    read,
    about,
  });
  const number = (about: string, read: (position: number) => number): Word<number> => ({
    type: 'number',
    read,
    about,
  });
  const is = (wanted: Outcome) => (position: number) =>
    reportedOutcome(solution, position) === wanted;
  const { turns } = solution.game;
  const who = turns?.reportsForFirstSide ? turns.sideNames[0] : 'the player to move';
  const margin = number(
    'the final lead of the player to move, with best play',
    (position) => marginAt(solution, position) ?? ABSENT,
  );
  return {
    ...(solution.game.finalLead && { margin }),
    win: truth(`${who} wins with best play`, is('win')),
    loss: truth(`${who} loses with best play`, is('loss')),
    draw: truth('neither side can force a win', is('draw')),
    trap: truth('safe now, but some move loses', (position) => traps().depth(position) !== null),
    certain: truth('one side wins whatever anyone plays', (position) =>
      finite().isCertain(position),
    ),
    distance: {
      ...number('moves to the end with best play', (position) =>
        outcome[position] === DRAW ? ABSENT : distance[position],
      ),
      lacking: solution.decided.length < solution.order.length ? 'draws have none' : undefined,
    },
    generation: number(
      '1 more than the fewest moves from the start',
      (position) => generation[position],
    ),
    depth: {
      ...number('a trap’s depth', (position) => traps().depth(position) ?? ABSENT),
      lacking: 'only traps have one',
    },
    grundy: {
      ...number('the Grundy value', (position) => grundyAt(solution, position) ?? ABSENT),
      whyAbsent: () => whyNoGrundy(solution),
    },
    moves: number('how many moves there are', (position) => degree[position]),
    safe: number('how many moves keep the outcome', (position) => safe()[position]),
  };
}

export function vocabularyOf(solution: Solution): Vocabulary<number> {
  return {
    words: { ...solvedWords(solution), ...solution.game.parts },
    subjects: solution.order.all,
    moves: {
      total: (position) => solution.degree[position],
      passing(test) {
        const counter = lazily(() => countPassing(solution, test));
        return (position) => counter()(position);
      },
    },
  };
}
