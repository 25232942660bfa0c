<script lang="ts">
  import { formatHugeCount } from '../../../../shared/core/text';
  import { strategyCountTable } from '../../../../shared/strategic/views/tables';
  import { getStudy } from '../../../study/context';
  import CopyTable from '../../../ui/tables/CopyTable.svelte';
  import DataTable from '../../../ui/tables/DataTable.svelte';
  import SideSelect from '../../../ui/forms/SideSelect.svelte';
  import Stepper from '../../../ui/controls/Stepper.svelte';
  import type { TreeViewProps } from '../view-contract';

  const { overview }: TreeViewProps = $props();

  const { trees } = getStudy();

  const answer = trees.watch('treeCount', () => ({
    player: trees.state.player,
    step: trees.step ?? Number.MAX_SAFE_INTEGER,
  }));
</script>

<DataTable name="Strategy counts" table={strategyCountTable(overview, formatHugeCount)} />
<CopyTable name="the counts" table={strategyCountTable(overview, String)} />
<SideSelect label="Count for" sides={overview.players} bind:side={trees.state.player} />
{#if answer.refusal !== undefined}
  <p class="error">{answer.refusal}</p>
{:else if answer.value}
  {const { steps, rule, lines, full } = $derived(answer.value)}
  {const step = $derived(Math.min(trees.step ?? steps, steps))}
  <p>{full}</p>
  <p>A reduced one picks only where its own choices can lead. {rule}</p>
  {#if steps > 0}
    <div class="row">
      <Stepper
        labels={['Replay the count', 'Previous level', 'Next level', 'The whole count']}
        {step}
        last={steps}
        onstep={(next) => (trees.step = next)}
      />
      <span class="muted">Step {step} of {steps}, from the ends up</span>
    </div>
    <ol class="card" aria-label="This step" aria-live="polite">
      {#each lines as line, index (index)}<li>{line}</li>{:else}<li class="muted">
          Nothing is counted yet.
        </li>{/each}
    </ol>
  {/if}
{/if}
