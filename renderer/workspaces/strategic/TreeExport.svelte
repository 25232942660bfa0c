<script lang="ts" module>
  const FORMATS = {
    png: 'PNG picture',
    svg: 'SVG picture',
    efg: 'Gambit tree (efg)',
    graphml: 'GraphML graph',
    dot: 'DOT graph',
    csv: 'CSV table',
  };

  /** Remembered from one export to the next. */
  const chosen = $state<{ format: keyof typeof FORMATS; scale: number }>({
    format: 'png',
    scale: 2,
  });
</script>

<script lang="ts">
  import { pluralise } from '../../../shared/core/text';
  import type { TreeOverview } from '../../../shared/strategic/results';
  import { layOutSlice } from '../../../shared/strategic/views/layout';
  import { sliceFigure } from '../../../shared/strategic/views/paint';
  import Choices from '../../ui/Choices.svelte';
  import ExportFrame from '../../ui/ExportFrame.svelte';
  import { saveFigure } from '../../ui/figure';
  import { notices } from '../../core/notices.svelte';
  import { trees } from './state/workspace.svelte';
  import { deliver } from '../../core/transport';

  const {
    overview,
    verdict,
    onclose,
  }: { overview: TreeOverview; verdict: string; onclose: () => void } = $props();

  let answers = $state(trees.state.answers);
  const pictured = $derived(chosen.format === 'png' || chosen.format === 'svg');
  const drawing = trees.watch('treeSlice', () => ({
    folds: trees.state.folds,
    overlay: answers ? trees.overlay : { kind: 'none' as const },
    answers,
    chosen: overview.nodes,
  }));
  const figure = $derived.by(() => {
    const slice = pictured && drawing.fresh ? drawing.value : undefined;
    const title = `${overview.title}. ${answers ? verdict : ''}`;
    return slice
      ? sliceFigure(slice, layOutSlice(slice, trees.state.direction), title, overview.words)
      : null;
  });

  async function write(): Promise<void> {
    const { format, scale } = chosen;
    const name = `${
      overview.title
        .toLowerCase()
        .replace(/[^\p{L}\d]+/gu, '-')
        .slice(0, 40)
        .replace(/^-|-$/g, '') || 'tree'
    }.${format}`;
    if (format === 'png' || format === 'svg')
      return figure ? saveFigure(figure, name, scale) : undefined;
    notices.saved(
      deliver(await trees.session.call('export', { name, request: { format, answers } }), name),
    );
  }
</script>

<ExportFrame
  {figure}
  format={chosen.format}
  bind:scale={chosen.scale}
  {write}
  report={(error) => trees.report(error)}
  {onclose}
>
  {#snippet choices()}
    <Choices label="Format" choices={FORMATS} bind:current={chosen.format} />
    {#if chosen.format !== 'efg'}
      <label class="row" title="Untick it for an exercise sheet">
        <input type="checkbox" bind:checked={answers} />With answers
      </label>
    {/if}
  {/snippet}
  <strong>The whole tree of {pluralise(overview.nodes, 'node')}</strong><br />
  {chosen.format === 'efg'
    ? 'For Gambit, or to open here again.'
    : 'With players, information sets, probabilities and payoffs.'}
</ExportFrame>
