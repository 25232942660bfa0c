import { pluralise } from '../../../shared/core/text';
import type { Figure } from '../../../shared/document/figure';
import { USUAL_LOOK, type Look } from '../../../shared/document/look';
import type { FormatListing } from '../../../shared/document/format';
import { treeArticle, treeSections } from '../../../shared/strategic/report';
import type { TreeParams } from '../../../shared/strategic/service/methods';
import type { TreeFacts, TreeOverview } from '../../../shared/strategic/results';
import {
  checkCountSteps,
  countFrames,
  levelFrames,
  sliceFigure,
  type SliceSource,
} from '../../../shared/strategic/views/slice-figure';
import { stemOf, type DataExport, type Exportable, type ReportExport } from '../../core/exportable';
import type { StrategicWorkspace } from './state/workspace.svelte';

// What a tree with chance offers to the export dialog.

export function treeData(
  trees: StrategicWorkspace,
  overview: TreeOverview,
  formats: FormatListing[],
): DataExport {
  const { session, revision } = trees;
  return {
    formats,
    usualTable: 'moves',
    optionalAnswers: true,
    async describe({ format }) {
      const warnings = await session.call('treeExportWarnings', { revision, format: format.name });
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

/** What a tree's figures are made from, at one revision of the tree. */
class FigureSources {
  constructor(
    private readonly trees: StrategicWorkspace,
    private readonly overview: TreeOverview,
  ) {}

  /** The whole tree, unless `part` has folds. */
  async draw(
    look: Look,
    part: Pick<TreeParams<'treeDrawing'>, 'folds' | 'overlay' | 'payoffs'> = {},
  ): Promise<SliceSource> {
    const { session, revision, state } = this.trees;
    const { direction } = state;
    const { answers, generations } = look;
    const [drawing, solution] = await Promise.all([
      session.call('treeDrawing', { revision, answers, generations, ...$state.snapshot(part) }),
      answers ? session.call('treeSolution', { revision }) : undefined,
    ]);
    const { title, words } = this.overview;
    return { ...drawing, direction, title, words, solution };
  }

  /** Every step of the count, on the tree as it is folded. */
  async count(player: number): Promise<Figure[]> {
    const { session, revision, state } = this.trees;
    const overlay = { kind: 'count', player, step: Number.MAX_SAFE_INTEGER } as const;
    const [source, { steps, rule }] = await Promise.all([
      this.draw({ ...USUAL_LOOK, answers: false }, { folds: state.folds, overlay, payoffs: false }),
      session.call('treeCount', { revision, player, step: 0 }),
    ]);
    checkCountSteps(steps);
    const reports = await Promise.all(
      Array.from({ length: steps }, (_, index) =>
        session.call('treeCount', { revision, player, step: index + 1 }),
      ),
    );
    return countFrames({ ...source, words: rule }, reports);
  }
}

/** Ticking a section does not ask the worker again. Each revision of a tree has an overview of its own. */
const knownFacts = new WeakMap<TreeOverview, TreeFacts>();

function treeReport(
  { session, revision }: StrategicWorkspace,
  overview: TreeOverview,
): ReportExport {
  return {
    sections: treeSections(overview),
    async article(sections) {
      const facts = knownFacts.get(overview) ?? (await session.call('treeFacts', { revision }));
      knownFacts.set(overview, facts);
      return treeArticle(facts, sections);
    },
  };
}

/** While an exercise is waiting, there is only the tree without its answers. */
export function exerciseExports(trees: StrategicWorkspace, overview: TreeOverview): Exportable[] {
  const sources = new FigureSources(trees, overview);
  const figures = async (): Promise<Figure[]> => {
    const source = await sources.draw(
      { ...USUAL_LOOK, answers: false },
      { folds: trees.state.folds },
    );
    return [sliceFigure(source)];
  };
  return [{ id: 'view', label: 'The tree', stem: stemOf(overview.title, 'tree'), figures }];
}

export function treeExports(
  trees: StrategicWorkspace,
  overview: TreeOverview,
  formats: FormatListing[],
): Exportable[] {
  const { state } = trees;
  const sources = new FigureSources(trees, overview);
  const stem = stemOf(overview.title, 'tree');
  const data = treeData(trees, overview, formats);
  const looks: Pick<Exportable, 'looks' | 'look'> = {
    looks: ['answers', 'generations'],
    look: { answers: state.answers },
  };
  const counted = overview.perfectRecall ? overview.players : [];
  const all: Exportable[] = [
    {
      id: 'view',
      label: 'The tree, as it is folded',
      stem,
      ...looks,
      data,
      async figures(look) {
        const overlay = look.answers ? trees.overlay : undefined;
        return [sliceFigure(await sources.draw(look, { folds: state.folds, overlay }))];
      },
    },
    {
      id: 'tree',
      label: 'The whole tree',
      stem,
      ...looks,
      data,
      figures: async (look) => [sliceFigure(await sources.draw(look))],
    },
    {
      id: 'levels',
      label: 'The levels, one by one',
      stem: `${stem}-levels`,
      ...looks,
      figures: async (look) => levelFrames(await sources.draw(look)),
    },
    ...counted.map((name, player) => ({
      id: `count ${player}`,
      label: `Counting ${name}’s strategies, step by step`,
      stem: `${stem}-count`,
      figures: () => sources.count(player),
    })),
    {
      id: 'report',
      label: 'A report of the game',
      stem: `${stem}-report`,
      report: treeReport(trees, overview),
    },
  ];
  return all.map((exportable) => ({ ...exportable, fail: (error) => trees.report(error) }));
}
