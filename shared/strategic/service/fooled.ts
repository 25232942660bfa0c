// Where a search to a depth goes wrong: at the root and, in a game, at every position.
import { withinLimits } from '../../core/errors';
import { Cache, memoize } from '../../core/memoize';
import type { Outcome } from '../../core/players';
import { formatCount, pluralise } from '../../core/text';
import type { TableData } from '../../document/table';
import { isBoard, suitsNode } from '../../figure/node-picture';
import type { Picture } from '../../figure/pictures/picture';
import { evaluationHelp, evaluationOf, type EvaluationHelp } from '../../graph/analysis/evaluation';
import { findFooling, type Blunder, type Fooling } from '../../graph/analysis/fooled';
import { searchedMoves } from '../../graph/analysis/game-space';
import { usualSide } from '../../graph/analysis/movers';
import { numberWithMover } from '../../graph/model/with-mover';
import { outcomeAt, resultOfMove, type Solution } from '../../graph/solver/solve';
import type { TreeParams } from './methods';
import type { OpenTree } from './open';
import { searchVerdict, type SearchVerdict } from './search-verdict';
import { requireSearched } from './searched-game';

/** A position at which the search errs. Both outcomes are for the player to move there. */
export interface SearchError {
  position: string;
  move: string;
  result: Outcome;
  /** The first move that keeps the outcome. */
  bestMove: string;
  outcome: Outcome;
}

export interface SearchErrors extends Omit<Fooling, 'blunders'> {
  count: number;
  listed: SearchError[];
  /** Of those, where positions are boards and the list has a limit. */
  pictures: Picture[];
  table: TableData;
  words: string;
}

function describeBlunder(solution: Solution, { from, to }: Blunder): SearchError {
  const { game } = solution;
  const side = usualSide(solution, from);
  const outcome = outcomeAt(solution, from);
  const moves = searchedMoves(game, numberWithMover(from, side));
  const best = moves.find((move) => resultOfMove(solution, from, move.to) === outcome);
  return {
    position: game.format(from, side),
    move: moves.find((move) => move.to === to)?.label ?? '',
    result: resultOfMove(solution, from, to),
    bestMove: best?.label ?? '',
    outcome,
  };
}

function boardsOf(solution: Solution, blunders: readonly Blunder[]): Picture[] {
  const pictures = blunders.map(({ from }) =>
    solution.game.picture(from, usualSide(solution, from)),
  );
  return pictures.every((picture) => suitsNode(picture) && isBoard(picture)) ? pictures : [];
}

function foolingWords({ blunders, checked, counts, safeDepth }: Fooling, depth: number): string {
  const all = `the ${pluralise(checked, 'position')} with a move`;
  const count = blunders.length === 0 ? 'none' : formatCount(blunders.length);
  const here = `At depth ${depth}, it errs at ${count} of ${all}.`;
  if (safeDepth === null)
    return `${here} It errs at every depth up to ${formatCount(counts.length)}, which is as far as was checked.`;
  const least = `The least depth at which it never errs is ${safeDepth}`;
  const isWorseDeeper = safeDepth < depth && blunders.length > 0;
  return `${here} ${least}${isWorseDeeper ? ': looking further has made it worse' : ''}.`;
}

/** The list is shown in part and then exported whole, so the last is kept. */
const lastFooling = memoize<Solution, Cache<string, Fooling>>(() => new Cache(1));

export function searchErrors(
  open: OpenTree,
  { depth, evaluation, limit }: TreeParams<'treeSearchErrors'>,
): SearchErrors {
  const { solution } = requireSearched(open);
  const fooling = lastFooling(solution).get(`${depth} ${evaluation}`, () =>
    findFooling(solution, evaluationOf(solution, evaluation), depth),
  );
  const { blunders, ...totals } = fooling;
  const first = blunders.slice(0, limit);
  const listed = first.map((blunder) => describeBlunder(solution, blunder));
  const pictures = limit === undefined ? [] : boardsOf(solution, first);
  const used = evaluationHelp(solution, evaluation).fault ? '' : evaluation.trim();
  const table = {
    columns: ['Position', 'Move picked', 'Its outcome', 'Right move', 'True outcome'],
    rows: listed.map((each) => [
      each.position,
      each.move,
      each.result,
      each.bestMove,
      each.outcome,
    ]),
    key: `The search looks ${pluralise(depth, 'move')} ahead, and evaluates by ${used || '0'}. Outcomes are for the player to move, with best play.`,
  };
  return {
    ...totals,
    count: blunders.length,
    listed,
    pictures,
    table,
    words: foolingWords(fooling, depth),
  };
}

/** The same, or why the game is too large for it. */
export function errorsReport(
  open: OpenTree,
  params: TreeParams<'treeSearchErrors'>,
): { result?: SearchErrors; refusal?: string } {
  return withinLimits(() => searchErrors(open, params));
}

export function fooledAtRoot(
  open: OpenTree,
  { settings, folds }: TreeParams<'treeFooled'>,
): Pick<SearchVerdict, 'isFooled' | 'words'> {
  const { isFooled, words } = searchVerdict(open, settings, folds);
  return { isFooled, words };
}

export function treeEvaluation(
  open: OpenTree,
  { text }: TreeParams<'treeEvaluation'>,
): EvaluationHelp {
  return evaluationHelp(requireSearched(open).solution, text);
}
