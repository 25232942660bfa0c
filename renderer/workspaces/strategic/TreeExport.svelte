<script lang="ts">
  import { capitalise, pluralise } from '../../../shared/core/text';
  import type { TreeOverview } from '../../../shared/strategic/results';
  import { layOutSlice } from '../../../shared/strategic/views/layout';
  import { sliceFigure } from '../../../shared/strategic/views/paint';
  import { deliver } from '../../core/transport';
  import { getStudy } from '../../study/context';
  import Choices from '../../ui/Choices.svelte';
  import { getEnvironment } from '../../ui/context.svelte';
  import { offerFormats } from '../../ui/export-formats';
  import ExportFrame from '../../ui/ExportFrame.svelte';
  import { saveFigure } from '../../ui/figure';

  const {
    overview,
    verdict,
    onclose,
  }: { overview: TreeOverview; verdict: string; onclose: () => void } = $props();

  const environment = getEnvironment();
  const { catalogue, notices, settings } = environment;
  const { trees } = getStudy();

  let answers = $state(trees.state.answers);
  let table = $state('moves');
  let ascii = $state(false);
  const chosen = settings.exports;
  const { labels, format } = $derived(offerFormats(catalogue.formats.strategic, chosen.treeFormat));
  const pictured = $derived(format.picture);
  const drawing = trees.watch('treeSlice', () => ({
    folds: trees.state.folds,
    overlay: answers ? trees.overlay : { kind: 'none' as const },
    answers,
    chosen: overview.nodes,
  }));
  const warnings = trees.watch('treeExportWarnings', () =>
    pictured ? null : { format: format.name },
  );
  const figure = $derived.by(() => {
    const slice = pictured && drawing.fresh ? drawing.value : undefined;
    const title = `${overview.title}. ${answers ? verdict : ''}`;
    return slice
      ? sliceFigure(slice, layOutSlice(slice, trees.state.direction), title, overview.words)
      : null;
  });

  async function write(): Promise<void> {
    const words = overview.title.toLowerCase().replace(/[^\p{L}\d]+/gu, '-');
    const stem = words.slice(0, 40).replace(/^-|-$/g, '') || 'tree';
    const name = `${stem}.${format.name}`;
    if (pictured) return figure ? saveFigure(environment, figure, name, chosen.scale) : undefined;
    const saved = await trees.session.call('export', {
      name,
      request: { format: format.name, table, answers, ascii, bom: true },
    });
    notices.saved(deliver(saved, name));
  }
</script>

<ExportFrame
  {figure}
  format={format.name}
  {pictured}
  bind:scale={chosen.scale}
  warnings={(warnings.fresh && warnings.value) || []}
  bind:ascii
  {write}
  report={(error) => trees.report(error)}
  {onclose}
>
  {#snippet choices()}
    <Choices label="Format" choices={labels} bind:current={chosen.treeFormat} />
    {#if format.tables.length > 0}
      <Choices
        label="Rows"
        choices={Object.fromEntries(format.tables.map((name) => [name, capitalise(name)]))}
        bind:current={table}
      />
    {/if}
    {#if format.answers}
      <label class="row" title="Untick it for an exercise sheet">
        <input type="checkbox" bind:checked={answers} />With answers
      </label>
    {/if}
  {/snippet}
  <strong>The whole tree of {pluralise(overview.nodes, 'node')}</strong><br />
  {format.about}
</ExportFrame>
