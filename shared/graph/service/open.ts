import { badInput, tooLarge } from '../../core/errors';
import type { Progress } from '../../core/progress';
import type { GameChoice } from '../../core/schemas';
import { formatCount } from '../../core/text';
import { findGame } from '../../games';
import { hasCycle } from '../analysis/finite';
import { whyNoGrundy } from '../analysis/grundy';
import { solutionWithMover } from '../analysis/regions';
import type { Preference, RuleSet } from '../model/definition';
import type { MoveGraph } from '../model/move-graph';
import type { Overview } from '../results';
import { checkBudget } from '../solver/budget';
import { isReached } from '../solver/explore';
import { solve, tally, type Solution } from '../solver/solve';
import { sideNames, solvedAt, whoseOutcome } from '../views/solved-position';
import { gameVerdict } from '../views/verdict';
import type { PositionRef } from '../views/view';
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

export function openGame(choice: Loaded, availableBytes: number, progress: Progress): OpenGame {
  const ruleSet = checkChoice(choice, availableBytes);
  const solution = solve(ruleSet.build(choice.from, progress), progress);
  const { game } = solution;
  const start = solvedAt(solution, game.start);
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
    seatable: canSolveWithMover(solution),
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
export function solvedFrom(solution: Solution, { position, side }: PositionRef): Solution {
  return solve(
    { ...solution.game, start: positionOf(solution, position), first: side },
    solution.progress,
  );
}

/** Telling A from B solves a graph of twice the size, which the memory budget does not cover. */
const MAX_WITH_MOVER = 2_000_000;

export function canSolveWithMover({ game }: Solution): boolean {
  return game.turns !== undefined || game.size <= MAX_WITH_MOVER;
}

/** `wanted` begins the refusal: “A plan can be tried”. */
export function requireWithMover(solution: Solution, wanted: string): Solution {
  if (canSolveWithMover(solution)) return solutionWithMover(solution);
  throw tooLarge(`${wanted} only in games of up to ${formatCount(MAX_WITH_MOVER)} positions.`);
}
