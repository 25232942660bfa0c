import { badInput } from '../../shared/core/errors';
import type { Progress } from '../../shared/core/progress';
import { formatHugeCount, pluralise } from '../../shared/core/text';
import { findGame, findTree } from '../../shared/games';
import type { TreeSource } from '../../shared/strategic/model/source';
import { chanceReport } from '../../shared/strategic/service/chances';
import { openTree, solutionOf, type OpenTree } from '../../shared/strategic/service/open';
import { solutionReport, valueOf } from '../../shared/strategic/service/solution';
import { availableBytes } from '../worker/memory';
import { gameOrTree, isFile } from './files';
import { printWatched } from './progress';
import { columns } from './reports';
import { rulesOf, type GameFlags } from './rules';

const MAX_ROWS = 40;

async function sourceOf(game: string, flags: GameFlags, progress: Progress): Promise<TreeSource> {
  const { preset, from } = flags;
  const all = rulesOf(flags);
  // For a board game with no such option of its own, --no-symmetry is about the unfolding.
  const { symmetry, ...rules } = all;
  const own =
    !isFile(game) &&
    (findTree(game) ?? findGame(game).listing.options.find(({ name }) => name === 'symmetry'));
  if (own) return { game, preset, rules: all, from };
  const found = await gameOrTree({ game, preset, rules, from }, progress);
  if ('game' in found) return { ...found, symmetry: symmetry !== false };
  if (Object.keys(all).length > 0 || (preset ?? from) !== undefined)
    throw badInput('A tree in a file takes no rules, preset or start.');
  return found;
}

/** Opens the tree that the flags describe, and prints what `report` makes of it. */
export function withTree(
  game: string,
  flags: GameFlags,
  report: (open: OpenTree) => string,
): Promise<void> {
  return printWatched(async (progress) =>
    report(openTree(await sourceOf(game, flags, progress), availableBytes(), progress)),
  );
}

// Scripts rely on these fields: add to them, but never rename or remove one.
export function treeJson(open: OpenTree): object {
  const { players, nodes, leaves, perfectRecall, informationSets, strategies, reducedStrategies } =
    open.overview;
  const value = valueOf(open)?.toFraction() ?? null;
  return {
    players: players.length,
    nodes,
    leaves,
    perfectRecall,
    informationSets,
    strategies,
    reducedStrategies,
    value,
  };
}

/** Why a tree that has a value is given none, if it is. */
export function missingValue(open: OpenTree): string | null {
  const solution = open.tree.players.length === 2 ? solutionOf(open) : null;
  return solution?.method === null && solution.tooLarge ? solution.why : null;
}

export function treeReport(open: OpenTree): string {
  const {
    title,
    words,
    players,
    nodes,
    leaves,
    informationSets,
    strategies,
    reducedStrategies,
    perfectRecall,
    perfectInformation,
  } = open.overview;
  const { verdict, paragraphs, table } = solutionReport(open);
  const counts = players.map((name, i) => [
    name,
    String(informationSets[i]),
    formatHugeCount(strategies[i]),
    reducedStrategies ? formatHugeCount(reducedStrategies[i]) : '–',
  ]);
  const shown =
    players.length > 0
      ? table
      : chanceReport(open, { picks: { reduced: true, indices: [] }, answers: true }).outcomes;
  const rows =
    shown && shown.rows.length > 0 ? [shown.columns ?? [], ...shown.rows.slice(0, MAX_ROWS)] : [];
  const knowledge = perfectInformation
    ? 'perfect information'
    : `hidden information and ${perfectRecall ? '' : 'im'}perfect recall`;
  return [
    `${title}. ${words}`.trim(),
    `${pluralise(nodes, 'node')} and ${pluralise(leaves, 'end')}${players.length > 0 ? `, with ${knowledge}` : ''}.`,
    ...(players.length > 0
      ? ['', ...columns([['player', 'information sets', 'full strategies', 'reduced'], ...counts])]
      : []),
    '',
    verdict,
    ...paragraphs,
    ...(rows.length > 0 ? ['', ...columns(rows.map((row) => row.map(String)))] : []),
    ...((shown?.rows.length ?? 0) > MAX_ROWS ? ['  …'] : []),
  ].join('\n');
}
