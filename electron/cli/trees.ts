import type { OptionField } from '../../shared/core/options';
import { badInput, withinLimits } from '../../shared/core/errors';
import type { Progress } from '../../shared/core/progress';
import { Answers } from '../../shared/core/reading';
import type { GameChoice } from '../../shared/core/schemas';
import { formatHugeCount, pluralise } from '../../shared/core/text';
import type { TableData } from '../../shared/document/table';
import { findGame, findTree } from '../../shared/games';
import { OWN_BOARD } from '../../shared/board/own';
import { isOwn } from '../../shared/graph/model/move-graph';
import type { TreeSource } from '../../shared/strategic/model/source';
import type { TreeOverview } from '../../shared/strategic/results';
import { strategicService } from '../../shared/strategic/service';
import type { OpenTree } from '../../shared/strategic/service/open';
import { normalFormTable } from '../../shared/strategic/views/tables';
import { readContents } from '../storage/contents';
import { readSearchFile } from '../storage/search-file';
import { withMatrixRead } from '../storage/table-file';
import { availableBytes } from '../worker/memory';
import { alignColumns } from './columns';
import { gameOrTree, isFile } from './files';
import { printWatched, warn, type Printed } from './progress';
import { refuseUnusedAnswers } from './readings';
import { givenRules, type GameFlags } from './rules';
import { checkedChoice, refuseIdleFirst } from './typed-game';

type TreeFlags = GameFlags & { isSearched?: boolean; minFirst?: boolean };

const MAX_ROWS = 40;

function symmetryOptionOf(game: string): OptionField | undefined {
  if (isFile(game) && !('board' in readContents(game))) return undefined;
  const { listing } = findGame(isFile(game) ? OWN_BOARD : game);
  return listing.options.find(({ name }) => name === 'symmetry');
}

/** Whether the GAME argument is a tree already, and has no graph of positions. */
export function isTree(game: string, { read }: GameFlags): boolean {
  if (!isFile(game)) return findTree(game) !== undefined;
  return 'efg' in withMatrixRead(readContents(game), false, new Answers(read));
}

function refuseRules({ rules, preset, from }: GameChoice): void {
  if (Object.keys(rules).length > 0 || (preset ?? from) !== undefined)
    throw badInput('A tree in a file takes no rules, preset or start.');
}

async function sourceOf(
  game: string,
  flags: TreeFlags,
  expectsMatrix: boolean,
  progress: Progress,
  answers: Answers,
): Promise<TreeSource> {
  const typed = { game, preset: flags.preset, rules: givenRules(flags), from: flags.from };
  const typedTree =
    flags.isSearched && isFile(game) ? readSearchFile(game, answers, flags.minFirst) : null;
  if (typedTree) {
    refuseRules(typed);
    warn(answers.warnings);
    return typedTree;
  }
  if (flags.minFirst) throw badInput('--min-first goes with a file that holds a nested list.');
  const { preset, rules: all, from } = await checkedChoice(typed, answers);

  // Nim merges its heaps unless it is told not to.
  if (findTree(game) || symmetryOptionOf(game)?.default === true)
    return { game, preset, rules: all, from };
  // For any other game, --no-symmetry is about the unfolding. --symmetry is a rule, where the game has it.
  const { symmetry, ...others } = all;
  const rules = symmetry === true && symmetryOptionOf(game) ? all : others;
  const found = await gameOrTree({ game, preset, rules, from }, progress, answers, expectsMatrix);
  if ('game' in found) return { ...found, symmetry: symmetry !== false };
  refuseRules(typed);
  return found;
}

/**
 * Opens the tree that the flags describe, and prints what `report` makes of it. With `expectsMatrix`, a table of numbers is one.
 * A game that `isSearched` is solved, and only the top of its tree is unfolded.
 */
export function withTree(
  game: string,
  flags: TreeFlags,
  report: (open: OpenTree) => Printed | Promise<Printed>,
  expectsMatrix = false,
): Promise<void> {
  if (flags.threads !== undefined)
    throw badInput('--threads goes with a graph of positions. A tree is solved on one thread.');
  return printWatched(async (progress) => {
    const answers = new Answers(flags.read);
    const source = await sourceOf(game, flags, expectsMatrix, progress, answers);
    refuseUnusedAnswers(answers.unused, game);
    if (flags.isSearched && 'game' in source) source.searchFrom = '';
    const open = strategicService.open(source, availableBytes(), progress);
    // A graph's warnings were printed when its file was read.
    if ('efg' in source) warn(open.overview.warnings);
    const starter = open.tree.nodes[0].set?.player;
    if ('game' in source && !isOwn(source) && typeof starter === 'number')
      refuseIdleFirst(givenRules(flags), open.overview.players[starter]);
    return report(open);
  });
}

function describeKnowledge({ perfectInformation, perfectRecall }: TreeOverview): string {
  if (perfectInformation) return 'perfect information';
  return `hidden information and ${perfectRecall ? 'perfect' : 'imperfect'} recall`;
}

function sizeLines(overview: TreeOverview): string[] {
  const { players, informationSets, strategies, reducedStrategies } = overview;
  const size = `${pluralise(overview.nodes, 'node')} and ${pluralise(overview.leaves, 'end')}`;
  if (players.length === 0) return [`${size}.`];
  const counts = players.map((name, player) => [
    name,
    informationSets[player],
    formatHugeCount(strategies[player]),
    reducedStrategies ? formatHugeCount(reducedStrategies[player]) : '–',
  ]);
  return [
    `${size}, with ${describeKnowledge(overview)}.`,
    '',
    ...alignColumns([['player', 'information sets', 'full strategies', 'reduced'], ...counts]),
  ];
}

export function tableLines(table: TableData | null): string[] {
  if (!table || table.rows.length === 0) return [];
  const rows = [table.columns ?? [], ...table.rows.slice(0, MAX_ROWS)];
  const lines = ['', ...alignColumns(rows)];
  if (table.rows.length > MAX_ROWS) lines.push('  …');
  return lines;
}

/** The matrix as it was read, so that the user can see which game has been solved. None for any other tree. */
export function matrixLines(open: OpenTree): string[] {
  const { overview } = open;
  if (!overview.matrix) return [];
  const size = overview.strategies.join(' by ');
  const { result } = withinLimits(() =>
    strategicService.queries.treeNormalForm(open, { reduced: true }),
  );
  if (!result)
    return ['', `The matrix is ${size}, too large to print. “equilibria --json” gives it.`];
  const { columns, rows } = normalFormTable(result, overview, { answers: false });
  return ['', `The matrix is ${size}:`, ...alignColumns([columns ?? [], ...rows])];
}

export function treeReport(open: OpenTree): string {
  const { overview } = open;
  const { queries } = strategicService;
  const { verdict, paragraphs, table } = queries.treeSolution(open, {});
  // With no players there is no play to list, so the chance of each outcome takes its place.
  const picks = { reduced: true, indices: [] };
  const shown =
    overview.players.length > 0
      ? table
      : queries.treeChances(open, { picks, answers: true }).outcomes;
  return [
    `${overview.title}. ${overview.words}`.trim(),
    ...sizeLines(overview),
    ...matrixLines(open),
    '',
    verdict,
    ...paragraphs,
    ...tableLines(shown),
  ].join('\n');
}
