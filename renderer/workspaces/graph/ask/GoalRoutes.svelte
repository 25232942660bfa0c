<script lang="ts">
  import { LIMITS } from '../../../../shared/core/limits';
  import { SIDES, type Side } from '../../../../shared/core/players';
  import { pluralise } from '../../../../shared/core/text';
  import type { Condition } from '../../../../shared/graph/schemas';
  import type { Pathway } from '../../../../shared/graph/drawing/highlights';
  import {
    positionKey,
    refOf,
    type SolvedPosition,
  } from '../../../../shared/graph/drawing/drawing';
  import type { Explorer } from '../state/explorer.svelte';
  import { positionText } from '../state/position-text';

  type Manner = 'helped' | 'sound' | Side;

  const { explorer, goal }: { explorer: Explorer; goal: Condition } = $props();

  const { walk, overview } = $derived(explorer);
  /** Stepping along a route changes the chosen position, so the routes keep a start of their own. */
  let chosenStart = $state.raw<SolvedPosition | null>(null);
  const from = $derived(chosenStart ?? overview.start);

  const manners: Manner[] = ['helped', 'sound', ...SIDES];
  const routes = manners.map((manner) => ({
    manner,
    answer: explorer.watch('line', () => ({
      request: { kind: 'goal' as const, from: refOf(from), goal, manner },
      index: 0,
      limit: LIMITS.linePage,
    })),
  }));
  const refusal = $derived(routes[0].answer.refusal);

  function titleOf(manner: Manner): string {
    if (manner === 'helped') return 'With both helping';
    return manner === 'sound' ? 'With no mistake' : `Forced by ${overview.sides[manner]}`;
  }

  function follow(manner: Manner, { positions, length }: Pathway): void {
    walk.go({
      line: positions,
      cursor: positions.length - 1,
      source: `goal ${manner}`,
      after: length - positions.length,
    });
  }
</script>

<section class="stack" aria-label="Routes there">
  <h3>Routes there from {positionText(explorer, from)}</h3>
  {#if refusal !== undefined}
    <p class="muted small">{refusal}</p>
  {:else if routes[0].answer.value?.pathway?.length === 1}
    <p class="muted small">That position is one of them already.</p>
  {:else}
    <ul>
      {#each routes as { manner, answer } (manner)}
        {const pathway = $derived(answer.value?.pathway)}
        <li aria-busy={!answer.fresh}>
          {#if pathway}
            <button
              class="item row"
              aria-current={walk.source === `goal ${manner}`}
              onclick={() => follow(manner, pathway)}
            >
              <span class="grow">{titleOf(manner)}</span>
              <span class="link">
                {pluralise(pathway.length - 1, 'move')}
              </span>
            </button>
          {:else}
            <p class="none row">
              <span class="grow">{titleOf(manner)}</span>
              <span class="muted">{answer.value ? 'not possible' : '…'}</span>
            </p>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
  {#if refusal === undefined}
    {#if positionKey(from) !== positionKey(walk.chosen)}
      <button class="link small" onclick={() => (chosenStart = walk.chosen)}>
        Start them at the chosen position
      </button>
    {:else if positionKey(from) !== positionKey(overview.start)}
      <button class="link small" onclick={() => (chosenStart = null)}>
        Start them at the start
      </button>
    {/if}
  {/if}
</section>

<style>
  section {
    gap: 2px;
  }

  ul {
    margin: 0 -6px;
  }

  .item,
  .none {
    display: flex;
    padding: 3px 6px;
  }
</style>
