import { compileCondition } from '../../../conditions/compile';
import { orFault, type Fault } from '../../../conditions/fault';
import { explainByGaps } from '../../../conditions/gaps';
import { completionsOf } from '../../../conditions/names';
import { parseCondition } from '../../../conditions/parse';
import { ABSENT } from '../../../conditions/real';
import type { Completion, Vocabulary, Word, Words } from '../../../conditions/vocabulary';
import type { OptionField, Rules } from '../../../core/options';
import type { Overview } from '../../results';

// A claim about every game of a sweep, such as `win iff fingers mod 4 != 0`.

export interface SweptGame {
  rules: Rules;
  overview: Overview;
}

function counted(
  about: string,
  read: (overview: Overview) => number | null,
  lacking?: string,
): Word<SweptGame> {
  return { type: 'number', about, lacking, read: ({ overview }) => read(overview) ?? ABSENT };
}

function holding(about: string, read: (overview: Overview) => boolean): Word<SweptGame> {
  return { type: 'truth', about, read: ({ overview }) => read(overview) };
}

const RESULTS: Words<SweptGame> = {
  win: holding('the start is won', ({ start }) => start.outcome === 'win'),
  loss: holding('the start is lost', ({ start }) => start.outcome === 'loss'),
  draw: holding('the start is drawn', ({ start }) => start.outcome === 'draw'),
  cyclic: holding('play can go round in a loop', ({ cyclic }) => cyclic),
  distance: counted(
    'moves to the end with best play',
    ({ start }) => start.distance,
    'draws have none',
  ),
  margin: counted(
    'the first player’s final lead with best play',
    ({ start }) => start.margin ?? null,
    'only a game with scores has one',
  ),
  grundy: counted(
    'the start’s Grundy value',
    ({ start }) => start.grundy,
    'only an impartial game that ends, in normal play, has one',
  ),
  positions: counted('how many positions the game has', ({ positions }) => positions),
  moves: counted('how many moves the whole game has', ({ moves }) => moves),
  wins: counted('how many positions are won', ({ wins }) => wins),
  losses: counted('how many positions are lost', ({ losses }) => losses),
  draws: counted('how many positions are drawn', ({ draws }) => draws),
};

/** An option's word, and for a choice one for each of its values, as in `overflow = rollover`. */
function optionWords(field: OptionField): [string, Word<SweptGame>][] {
  const { name } = field;
  const about = `the option “${field.label}”`;
  if (field.type === 'integer')
    return [[name, { type: 'number', about, read: ({ rules }) => Number(rules[name]) }]];
  if (field.type === 'switch')
    return [[name, { type: 'truth', about, read: ({ rules }) => rules[name] === true }]];
  const choices = field.type === 'choice' ? field.choices : [];
  return [
    [name, { type: 'text', about, read: ({ rules }) => String(rules[name]) }],
    ...choices.map((choice): [string, Word<SweptGame>] => [
      choice,
      { type: 'text', about: `a choice of “${field.label}”`, read: () => choice },
    ]),
  ];
}

function vocabularyOf(
  fields: readonly OptionField[],
  games: readonly SweptGame[],
): Vocabulary<SweptGame> {
  return {
    words: { ...RESULTS, ...Object.fromEntries(fields.flatMap(optionWords)) },
    subjects: games,
  };
}

export function sweepCompletions(fields: readonly OptionField[]): Completion[] {
  return completionsOf(vocabularyOf(fields, []));
}

/** The games in which a claim fails. `absence` says so, if that is only where something in it has no value. */
export function sweepFailures<G extends SweptGame>(
  claim: string,
  fields: readonly OptionField[],
  games: readonly G[],
): { failures: G[]; absence?: string } | { fault: Fault } {
  return orFault(() => {
    const { test, gaps } = compileCondition(
      claim,
      parseCondition(claim),
      vocabularyOf(fields, games),
    );
    const failures = games.filter((game) => !test(game));
    return { failures, absence: explainByGaps(gaps, failures) };
  });
}
