// `plyscope search`: one search from the root, with its counts and how it compares with the truth.
import type { Command } from 'commander';
import { badInput } from '../../shared/core/errors';
import { capitalise, formatHugeCount, pluralise } from '../../shared/core/text';
import { hasCycle } from '../../shared/graph/analysis/finite';
import type { SearchSettings } from '../../shared/search/settings';
import {
  searchErrors,
  treeEvaluation,
  type SearchErrors,
} from '../../shared/strategic/service/fooled';
import type { OpenTree } from '../../shared/strategic/service/open';
import { drawnSearch } from '../../shared/strategic/service/search';
import { searchVerdict, type SearchVerdict } from '../../shared/strategic/service/search-verdict';
import { foldsFrom } from '../../shared/study/strategic-state';
import { alignColumns } from './columns';
import type { Printed } from './progress';
import { faultError, listLines } from './questions';
import type { GameFlags } from './rules';
import { searchOptions, searchSettingsOf, type SearchFlags } from './search-flags';
import { withTree } from './trees';

type Flags = GameFlags & SearchFlags & { steps?: boolean; errors?: boolean };

interface Searched {
  open: OpenTree;
  settings: SearchSettings;
  verdict: SearchVerdict;
  steps?: string[];
  errors?: SearchErrors;
}

export function takingSearch(command: Command): Command {
  for (const option of searchOptions()) command.addOption(option);
  return command
    .option('--steps', 'list the steps, each in a sentence')
    .option('--errors', 'list every position at which a search to that depth errs');
}

/** Opens a tree, or a game of positions to be searched, and checks the evaluation against it. */
export function withSearch(
  game: string,
  flags: GameFlags & SearchFlags,
  report: (open: OpenTree, settings: SearchSettings) => Printed | Promise<Printed>,
): Promise<void> {
  return withTree(game, { ...flags, isSearched: true }, (open) => {
    const settings = searchSettingsOf(flags, open.overview.hasChance);
    const { algorithm, depth, evaluation: text } = settings;
    const fault = flags.evaluate === undefined ? null : treeEvaluation(open, { text }).fault;
    if (fault) throw faultError(text, fault);
    if (open.searched && algorithm !== 'mcts' && depth === null && hasCycle(open.searched.solution))
      throw badInput(
        'Play can go round in a circle, so this search would never end. Give it a --depth.',
      );
    return report(open, settings);
  });
}

function algorithmName({ open, settings: { algorithm } }: Searched): string {
  return algorithm === 'minimax' && open.overview.hasChance ? 'expectimax' : algorithm;
}

/** A count too large for a JSON number to hold exactly is given as its digits. */
function countJson(count: bigint): number | string {
  return count <= Number.MAX_SAFE_INTEGER ? Number(count) : String(count);
}

function searchJson(searched: Searched): object {
  const { settings, verdict, steps, errors } = searched;
  return {
    algorithm: algorithmName(searched),
    depth: settings.depth,
    value: verdict.value.amount.toFraction(),
    estimate: verdict.isEstimate,
    decided: verdict.value.rank !== 0,
    move: verdict.move,
    nodes: countJson(verdict.nodes),
    leaves: countJson(verdict.leaves),
    trueValue: verdict.truth.amount.toFraction(),
    bestMoves: verdict.bestMoves,
    fooled: verdict.isFooled,
    steps,
    errors: errors?.listed,
    errorsByDepth: errors?.counts,
    safeDepth: errors?.safeDepth,
  };
}

function methodWords(searched: Searched): string {
  const { algorithm, depth, rounds, evaluation } = searched.settings;
  if (algorithm === 'mcts') return `Monte Carlo tree search, for ${pluralise(rounds, 'round')}.`;
  const name = capitalise(algorithmName(searched));
  if (depth === null) return `${name}, to the end.`;
  return `${name}, to depth ${depth}, where a node is evaluated as ${evaluation.trim() || '0'}.`;
}

function searchReport(searched: Searched): string {
  const { open, verdict, steps = [], errors } = searched;
  const { title, players } = open.overview;
  const seats = open.searched ? ` ${players[0]} plays ${players[1]}.` : '';
  const lines = [
    `${title}. ${methodWords(searched)}${seats}`,
    ...alignColumns(steps.map((sentence, index) => [index + 1, sentence])),
    ...alignColumns([
      [verdict.isEstimate ? 'estimate' : 'value', verdict.shown],
      ['nodes', formatHugeCount(verdict.nodes)],
      ['leaves', formatHugeCount(verdict.leaves)],
    ]),
    verdict.words,
  ];
  if (errors) lines.push('', errors.words);
  return [...lines, ...(errors ? listLines(errors.table) : [])].join('\n');
}

export function printSearch(game: string, flags: Flags): Promise<void> {
  if (flags.errors && flags.depth === undefined)
    throw badInput('--errors goes with --depth. A search to the end never errs.');
  return withSearch(game, flags, (open, settings) => {
    const folds = { ...foldsFrom(0), levels: flags.steps ? open.overview.depth : 0 };
    const searched: Searched = { open, settings, verdict: searchVerdict(open, settings, folds) };
    if (flags.steps) {
      const { trace } = drawnSearch(open, settings, folds);
      searched.steps = Array.from({ length: trace.lastStep }, (_, i) => trace.at(i + 1).sentence);
    }
    const { depth, evaluation } = settings;
    if (flags.errors && depth !== null) searched.errors = searchErrors(open, { depth, evaluation });
    return flags.json ? searchJson(searched) : searchReport(searched);
  });
}
