import { pluralise } from '../../../shared/core/text';
import { joinSentences } from '../../../shared/document/figure';
import type { FormatListing } from '../../../shared/document/format';
import type { TreeOverview } from '../../../shared/strategic/results';
import { sliceFigure } from '../../../shared/strategic/views/slice-figure';
import { stemOf, type DataExport, type Exportable } from '../../core/exportable';
import type { StrategicWorkspace } from './state/workspace.svelte';

// What a tree with chance offers to the export dialog.

function treeData(
  trees: StrategicWorkspace,
  overview: TreeOverview,
  formats: FormatListing[],
): DataExport {
  const { session, revision } = trees;
  return {
    formats,
    optionalAnswers: true,
    async describe({ format }) {
      const warnings = await session.call('treeExportWarnings', { revision, format: format.name });
      return { size: `The whole tree of ${pluralise(overview.nodes, 'node')}`, warnings };
    },
    save: ({ format, table, answers, ascii }, name) =>
      session.call('export', {
        name,
        request: { format: format.name, table, answers, ascii, bom: true },
      }),
  };
}

export function treeExports(
  trees: StrategicWorkspace,
  overview: TreeOverview,
  verdict: string,
  formats: FormatListing[],
): Exportable[] {
  const { session, revision, state } = trees;
  const shown: Exportable = {
    id: 'view',
    label: 'The tree',
    stem: stemOf(overview.title, 'tree'),
    looks: ['answers'],
    look: { answers: state.answers },
    async figures({ answers }) {
      const overlay = answers ? trees.overlay : { kind: 'none' as const };
      const question = $state.snapshot({
        revision,
        folds: state.folds,
        overlay,
        answers,
        chosen: overview.nodes,
      });
      const { direction } = state;
      const slice = await session.call('treeSlice', question);
      const words = joinSentences(overview.words, answers && verdict);
      return [sliceFigure({ slice, direction, title: overview.title, words })];
    },
    data: treeData(trees, overview, formats),
    fail: (error) => trees.report(error),
  };
  return [shown];
}
