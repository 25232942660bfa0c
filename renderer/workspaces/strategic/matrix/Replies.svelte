<script lang="ts">
  import type { Subject } from '../../../../shared/document/figure';
  import { envelopeChart } from '../../../../shared/strategic/views/envelope/chart';
  import { curvesChart } from '../../../../shared/strategic/views/replies/chart';
  import { stemOf } from '../../../core/exportable';
  import { getStudy } from '../../../study/context';
  import ChartView from '../../../ui/figures/ChartView.svelte';
  import { offerExports } from '../../../ui/context.svelte';
  import { viewExports } from '../exports.svelte';
  import type { MatrixViewProps } from '../view-contract';

  const { overview }: MatrixViewProps = $props();

  const { trees } = getStudy();
  const { state } = trees;

  const answer = trees.watch('treeReplies', () => ({ reduced: state.picks.reduced }));
  const report = $derived(answer.fresh ? answer.value : undefined);
  const { players, title } = $derived(overview);
  const stem = $derived(stemOf(title, 'matrix'));

  function subjectWith(words: string): Subject {
    return { game: stem, title, words, verdict: '', reading: '', from: null };
  }

  offerExports('ofView', () => [
    ...(report?.curves ? viewExports(trees, overview, 'replies') : []),
    ...(report ? viewExports(trees, overview, 'envelope') : []),
  ]);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="page" role="region" aria-label="Best replies" tabindex="0" aria-busy={!answer.fresh}>
  {#if answer.refusal !== undefined}<p class="muted vacant">{answer.refusal}</p>{/if}
  {#if report?.curves}
    {const equations = $derived(report.curves.map(({ words }) => words))}
    <section>
      <ChartView
        subject={subjectWith(equations.join(' '))}
        draw={(palette) => curvesChart(report, players, state.equilibrium, palette)}
      />
      <div class="stack">
        <p>A player mixes only where both strategies pay alike.</p>
        {#each equations as words, player (player)}<p class="card">{words}</p>{/each}
        <p>Wherever the curves meet, each is replying best to the other.</p>
      </div>
    </section>
  {/if}
  {#if report}
    <section>
      <ChartView
        subject={subjectWith(report.envelope.words)}
        draw={(palette) => envelopeChart(report, players, state.equilibrium, palette)}
      />
      <div class="stack">
        <p>Each line is what one strategy pays {players[1]}, as {players[0]} mixes.</p>
        <p class="card">{report.envelope.words}</p>
      </div>
    </section>
  {/if}
</div>

<style>
  .page {
    flex: 1;
    padding: 10px 16px;
    overflow: auto;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, min(70vh, 62%)) minmax(0, 1fr);
    align-items: center;
    gap: 16px;
    margin-bottom: 18px;
    font-size: clamp(13px, 1.05vw, 20px);
  }
</style>
