import { checkBudget } from '../analysis/budget';
import { isReached } from '../analysis/explore';
import { hasCycle } from '../analysis/finite';
import { whyNoGrundy } from '../analysis/grundy';
import { seatedSolution } from '../analysis/regions';
import { solve, tally, type Solution } from '../analysis/solve';
import { findGame } from '../games';
import type { Preference, RuleSet } from '../model/definition';
import { badInput, tooLarge } from '../model/errors';
import type { MoveGraph } from '../model/move-graph';
import type { Pulse } from '../model/pulse';
import { grouped } from '../model/words';
import type { GameChoice } from '../protocol';
import type { Overview } from '../results';
import { sideNames, spotAt, whoseOutcome } from '../view/spots';
import type { SpotRef } from '../view/types';
import { gameVerdict } from '../view/verdict';
import { smallerRules } from './shrink';

export interface OpenGame {
  preferences: readonly Preference[];
  solution: Solution;
  overview: Overview;
}

/** A user's own game comes with its graph, for which its rules have been run or its file read. */
export type Loaded<Choice = GameChoice> = Choice & { graph?: MoveGraph };

/** Checks the choice and its size, without building anything. */
export function checkChoice(choice: Loaded, availableBytes: number): RuleSet {
  const game = findGame(choice.game, choice.graph);
  const ruleSet = game.ruleSet(choice.rules, choice.preset);
  checkBudget(ruleSet.estimate(choice.from), availableBytes, () =>
    smallerRules(game, ruleSet.rules, choice.from, availableBytes),
  );
  return ruleSet;
}

export function openGame(choice: Loaded, availableBytes: number, pulse: Pulse): OpenGame {
  const ruleSet = checkChoice(choice, availableBytes);
  const solution = solve(ruleSet.build(choice.from, pulse), pulse);
  const { game } = solution;
  const start = spotAt(solution, game.start);
  const cyclic = hasCycle(solution);
  const counts = tally(solution);
  const overview: Overview = {
    game: ruleSet.game,
    title: ruleSet.title,
    preset: ruleSet.preset,
    rules: ruleSet.rules,
    words: ruleSet.words.join(' '),
    reading: ruleSet.reading,
    from: choice.from === undefined ? null : start.named,
    start,
    sides: sideNames(game),
    whose: whoseOutcome(game),
    seated: game.turns !== undefined,
    seatable: canSeat(solution),
    verdict: gameVerdict(start, sideNames(game), cyclic),
    cyclic,
    impartial: game.impartial === true,
    partizan: game.turns?.partizan === true,
    noValues: game.value ? null : whyNoGrundy(solution),
    positions: solution.order.length,
    moves: solution.moveCount,
    wins: counts.win,
    losses: counts.loss,
    draws: counts.draw,
  };
  return { preferences: findGame(choice.game).listing.preferences, solution, overview };
}

/** The position with this text, which the start must reach. */
export function positionOf(solution: Solution, text: string): number {
  const { position } = solution.game.parse(text);
  if (!isReached(solution, position)) throw badInput(`The start never reaches ${text}.`);
  return position;
}

/** What lies under one position, as a game of its own. */
export function solvedFrom(solution: Solution, { position, side }: SpotRef): Solution {
  return solve(
    { ...solution.game, start: positionOf(solution, position), first: side },
    solution.pulse,
  );
}

/** Telling A from B solves a graph of twice the size, which the memory budget does not cover. */
const MOST_SEATED = 2_000_000;

export function canSeat({ game }: Solution): boolean {
  return game.turns !== undefined || game.size <= MOST_SEATED;
}

/** `wanted` begins the refusal: “A plan can be tried”. */
export function seatedOf(solution: Solution, wanted: string): Solution {
  if (canSeat(solution)) return seatedSolution(solution);
  throw tooLarge(`${wanted} only in games of up to ${grouped(MOST_SEATED)} positions.`);
}
