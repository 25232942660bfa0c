import { pluralise } from '../../../shared/core/text';
import type { FormatListing } from '../../../shared/document/format';
import type { NodeContent } from '../../../shared/document/look';
import { treeArticle, treeSections } from '../../../shared/strategic/report';
import type { TreeFacts, TreeOverview } from '../../../shared/strategic/results';
import { TREE_FIGURE_VIEWS, type TreeFigureView } from '../../../shared/strategic/views';
import type { TreeFigureSubject } from '../../../shared/strategic/views/definition';
import { stemOf, type DataExport, type Exportable, type ReportExport } from '../../core/exportable';
import type { StrategicWorkspace } from './state/workspace.svelte';

// What a tree with chance offers to the export dialog.

export function treeData(
  { session, ask }: StrategicWorkspace,
  overview: TreeOverview,
  formats: FormatListing[],
): DataExport {
  return {
    formats,
    usualTable: 'moves',
    optionalAnswers: true,
    async describe({ format }) {
      const warnings = await ask('treeExportWarnings', { format: format.name });
      const size =
        format.name === 'nfg'
          ? `${(overview.reducedStrategies ?? overview.strategies).join(' by ')} strategies`
          : `The whole tree of ${pluralise(overview.nodes, 'node')}`;
      return { size, warnings };
    },
    save: ({ format, table, answers }, name) =>
      session.call('export', {
        name,
        request: { format: format.name, table, answers, bom: true },
      }),
  };
}

/** A view's figures of the tree as it is shown. The first is neutral, if its answers can be left out. */
export function viewExports(
  trees: StrategicWorkspace,
  overview: TreeOverview,
  view: TreeFigureView,
  marked?: TreeFigureSubject['marked'],
): Exportable[] {
  const definition = TREE_FIGURE_VIEWS[view];
  const { ask } = trees;
  const { direction, picks, folds, removals } = trees.saved;
  const screen = { folds, overlay: $state.snapshot(trees.overlay), removals };
  const subject = { overview, ask, direction, reduced: picks.reduced, marked, screen };
  const looks = definition.flags.filter((flag) => flag !== 'equilibrium' && flag !== 'search');
  const stem = stemOf(overview.title, 'tree');
  return definition.figures(subject).map(({ id, label, suffix, fixed, slides, draw }, index) => ({
    id,
    label,
    stem: suffix ? `${stem}-${suffix}` : stem,
    neutral: index === 0 && looks.includes('answers'),
    looks: fixed ? [] : looks,
    look: { answers: trees.answers },
    figures: draw,
    slides,
    fail: (error) => trees.report(error),
  }));
}

/** Ticking a section does not ask the worker again. Each revision of a tree has an overview of its own. */
const knownFacts = new WeakMap<
  TreeOverview,
  Pick<NodeContent, 'positions'> & { facts: TreeFacts }
>();

function treeReport(
  { ask }: StrategicWorkspace,
  overview: TreeOverview,
  content: NodeContent | undefined,
): ReportExport {
  return {
    sections: treeSections(overview),
    hasFrontMatter: true,
    async article(sections) {
      const positions = content?.positions ?? null;
      const known = knownFacts.get(overview);
      const facts =
        known?.positions === positions ? known.facts : await ask('treeFacts', { positions });
      knownFacts.set(overview, { positions, facts });
      return treeArticle(facts, sections);
    },
  };
}

/** `content` is given for a board game, whose nodes are positions. */
export function treeExports(
  trees: StrategicWorkspace,
  overview: TreeOverview,
  formats: FormatListing[],
  content: NodeContent | undefined,
): Exportable[] {
  const [folded, whole, ...replays] = viewExports(trees, overview, 'tree');
  const data = treeData(trees, overview, formats);
  const report: Exportable = {
    id: 'report',
    label: 'A report of the game',
    stem: `${whole.stem}-report`,
    report: treeReport(trees, overview, content),
    fail: whole.fail,
  };
  const isSearching = trees.overlay.kind === 'search';
  const shown = isSearching ? viewExports(trees, overview, 'search') : [folded];
  const [first, ...others] = shown;
  const all = [{ ...first, data }, ...others, { ...whole, data }, ...replays, report];
  return all.map((exportable) => ({ ...exportable, content }));
}
