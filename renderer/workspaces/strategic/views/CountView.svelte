<script lang="ts">
  import { formatHugeCount } from '../../../../shared/core/text';
  import { getStudy } from '../../../study/context';
  import CopyTable from '../../../ui/CopyTable.svelte';
  import DataTable from '../../../ui/DataTable.svelte';
  import SideSelect from '../../../ui/SideSelect.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import type { TreeViewProps } from '../view-contract';

  const { overview }: TreeViewProps = $props();

  const { trees } = getStudy();

  const answer = trees.watch('treeCount', () => ({
    player: trees.state.player,
    step: trees.step ?? Number.MAX_SAFE_INTEGER,
  }));
  const tableOf = (
    write: (count: string) => string,
  ): { columns: string[]; rows: (string | number)[][] } => ({
    columns: ['Player', 'Sets', 'Full', 'Reduced'],
    rows: overview.players.map((name, i) => [
      name,
      overview.informationSets[i],
      write(overview.strategies[i]),
      overview.reducedStrategies ? write(overview.reducedStrategies[i]) : '–',
    ]),
  });
</script>

<DataTable name="Strategy counts" figuresFrom={1} table={tableOf(formatHugeCount)} />
<CopyTable name="the counts" table={tableOf(String)} />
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
