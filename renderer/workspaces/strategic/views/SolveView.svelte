<script lang="ts">
  import { isAboutEquilibria } from '../../../../shared/strategic/views/tables';
  import { getStudy } from '../../../study/context';
  import CopyTable from '../../../ui/tables/CopyTable.svelte';
  import Glossed from '../../../ui/controls/Glossed.svelte';
  import Equilibria from '../Equilibria.svelte';
  import NodeTable from '../NodeTable.svelte';
  import type { TreeViewProps } from '../view-contract';

  const { overview, solution, stopped }: TreeViewProps = $props();

  const { trees } = getStudy();

  const { state } = trees;
  const listsAtOnce = $derived(isAboutEquilibria(overview));
  /** With something hidden and no one value, no equilibrium is the solution more than another. */
  const hasOneSolution = $derived(
    !overview.matrix && (overview.perfectInformation || !listsAtOnce),
  );
</script>

{#if !solution && stopped}
  <p class="muted">
    Solving was stopped.
    <button class="link" onclick={() => trees.session.attempt++}>Solve it</button>
  </p>
{:else if !solution}<p class="muted">Solving…</p>
{:else if !solution.solved}
  {#each solution.paragraphs as text (text)}<p><Glossed {text} /></p>{/each}
{:else if !state.answers}
  <p class="muted">
    The solution is hidden. <button class="link" onclick={() => (state.answers = true)}>
      Show the answers
    </button>
  </p>
{:else}
  {#if hasOneSolution}
    {#each solution.paragraphs as text (text)}<p><Glossed {text} /></p>{/each}
    {#if solution.nodes.length > 0}
      <NodeTable name="The solution" table={solution.table} nodes={solution.nodes} />
      <CopyTable name="the solution" table={solution.table} />
    {/if}
  {/if}
  {#if listsAtOnce || state.equilibrium !== null}
    {#if hasOneSolution}<h3>Nash equilibria</h3>{/if}
    <Equilibria {overview} />
  {:else}
    <div>
      <button class="link" onclick={() => (state.equilibrium = 0)}>
        List the equilibria, with beliefs
      </button>
    </div>
  {/if}
{/if}
