import { OWN_BOARD } from '../../board/own';
import { compileRules } from '../../board/rules';
import type { BoardGameData } from '../../board/schema';
import type { Example } from '../../conditions/vocabulary';
import { unlessRefused, withinLimits } from '../../core/errors';
import { noProgress, type Progress } from '../../core/progress';
import { findGame, NOTATIONS } from '../../games';
import { hasData } from '../../games/boards/define';
import { ownBoardGame } from '../../games/boards/own';
import { sumOf } from '../../games/sums';
import type { Loaded } from '../../values/service/open';
import { ownNotations, ownWarnings } from '../../values/service/own-part';
import { hasCycle } from '../analysis/finite';
import { whyNoGrundy } from '../analysis/grundy';
import { canSolveWithMover, solveSubgame } from '../analysis/subgame';
import {
  hasSymmetry,
  mayUseSymmetry,
  type Estimate,
  type GameDefinition,
  type Preference,
  type RuleSet,
} from '../model/definition';
import type { Game } from '../model/game';
import { isOwn, needsLoading } from '../model/move-graph';
import type { Overview, StartFindings } from '../results';
import { checkBudget } from '../solver/budget';
import { solve, tally, type Solution } from '../solver/solve';
import { sideNames, solvedAt, whoseOutcome } from '../drawing/solved-position';
import { gameVerdict } from '../words/verdict';
import type { PositionRef } from '../drawing/drawing';
import { forgetSearch, isSearched, sizeUp, takeSearched } from './searched';
import { smallerRules } from './shrink';

export interface OpenGame {
  /** How the game is played, whatever its options. Empty for a user's own. */
  about: string;
  preferences: readonly Preference[];
  conditions: readonly Example[];
  solution: Solution;
  overview: Overview;
}

function definitionOf({ game, rules, graph, graphs }: Loaded): GameDefinition {
  if (game === OWN_BOARD && 'data' in rules) return ownBoardGame(String(rules.data));
  return graphs
    ? sumOf((parts) => [...NOTATIONS, ...ownNotations(parts, graphs)])
    : findGame(game, graph);
}

/** Whether checking a choice means searching the game, which may take a few seconds. */
export function needsSearch(choice: Loaded): boolean {
  const ruleSet = definitionOf(choice).ruleSet(choice.rules, choice.preset);
  return isSearched(ruleSet, choice.from);
}

/** Checks the choice and its size. It builds nothing, unless it `needsSearch`. `verdictBytes` is as in an `Allowance`. */
export function checkChoice(
  choice: Loaded,
  availableBytes: number,
  verdictBytes?: number,
  progress: Progress = noProgress,
): { ruleSet: RuleSet; estimate: Estimate } {
  const game = definitionOf(choice);
  const given = game.ruleSet(choice.rules, choice.preset);
  const { ruleSet, estimate, overrun } = sizeUp(game, given, choice.from, progress);
  const allowance = { availableBytes, verdictBytes };
  function smaller(): string | null {
    forgetSearch();
    return overrun?.fitting ?? smallerRules(game, ruleSet.rules, choice.from, allowance);
  }
  checkBudget(estimate, allowance, smaller, overrun?.finding);
  return { ruleSet, estimate };
}

/** The limit that a position's value passes, if it has one that cannot be worked out. */
export function valueRefusalAt({ game }: Solution, position: number): string | undefined {
  return withinLimits(() => game.value?.(position)).refusal;
}

function symmetryCountsOf({ game: { symmetries }, order }: Solution): StartFindings['symmetry'] {
  if (!symmetries) return undefined;
  const standsFor = order.all.reduce((sum, position) => sum + symmetries.standsFor(position), 0);
  return { symmetries: symmetries.count, standsFor };
}

function findingsOf(solution: Solution): StartFindings {
  const { game } = solution;
  const start = solvedAt(solution, game.start);
  const cyclic = hasCycle(solution);
  const counts = tally(solution);
  return {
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
    valueRefusal: valueRefusalAt(solution, game.start),
    positions: solution.order.length,
    moves: solution.moveCount,
    wins: counts.win,
    losses: counts.loss,
    draws: counts.draw,
    symmetry: symmetryCountsOf(solution),
  };
}

/** A game that has been checked and built, and is ready to solve. */
interface BuiltGame {
  choice: Loaded;
  game: GameDefinition;
  ruleSet: RuleSet;
  built: Game;
}

export function buildGame(choice: Loaded, progress: Progress): BuiltGame {
  const game = definitionOf(choice);
  const ruleSet = game.ruleSet(choice.rules, choice.preset);
  const built = takeSearched(game, ruleSet, choice.from, progress).build(choice.from, progress);
  return { choice, game, ruleSet, built };
}

/** The open game, built again with symmetry and not solved. Undefined if it has no such option, or has it on. */
export function builtWithSymmetry({ overview, solution }: OpenGame): Game | undefined {
  const { game, rules, from } = overview;
  if (needsLoading(overview)) return undefined;
  const choice = { game, rules: { ...rules, symmetry: true }, from: from ?? undefined };
  if (!mayUseSymmetry(definitionOf(choice).listing, rules)) return undefined;
  return unlessRefused(() => buildGame(choice, solution.progress).built) ?? undefined;
}

/** Solves a game on this thread. `availableBytes` is null if `checkChoice` has passed the choice already. */
export function openGame(
  choice: Loaded,
  availableBytes: number | null,
  progress: Progress,
): OpenGame {
  if (availableBytes !== null) checkChoice(choice, availableBytes, undefined, progress);
  const game = buildGame(choice, progress);
  return withSolution(game, solve(game.built, progress));
}

function boardDataIn(game: GameDefinition, { rules }: RuleSet): BoardGameData | undefined {
  if (!hasData(game)) return undefined;
  return unlessRefused(() => compileRules(game.dataOf(rules)).data) ?? undefined;
}

export function withSolution({ choice, game, ruleSet }: BuiltGame, solution: Solution): OpenGame {
  const findings = findingsOf(solution);
  const overview: Overview = {
    game: ruleSet.game,
    title: hasSymmetry(solution.game) ? `${ruleSet.title}, with symmetry` : ruleSet.title,
    preset: ruleSet.preset,
    rules: ruleSet.rules,
    words: ruleSet.describe(solution.game).join(' '),
    reading: ruleSet.reading,
    from: choice.from === undefined ? null : findings.start.named,
    board: boardDataIn(game, ruleSet),
    ...findings,
    warnings: choice.graph?.warnings ?? ownWarnings(choice.graphs),
    options: choice.graph && game.listing.options,
    family: (ruleSet.rules.moveLimit === 0 && choice.graph?.family) || undefined,
  };
  const { about, preferences } = game.listing;
  const { conditions } = game;
  // The rules in words follow it, and may say the same.
  const addsNothing = isOwn(overview) || overview.words.includes(about);
  return { about: addsNothing ? '' : about, preferences, conditions, solution, overview };
}

/** What lies under one position, with its own verdict and counts. */
export function openSubgame(open: OpenGame, at: PositionRef): OpenGame {
  const solution = solveSubgame(open.solution, at);
  const findings = findingsOf(solution);
  const overview = { ...open.overview, ...findings, from: findings.start.named };
  return { ...open, solution, overview };
}
