<!-- Stands in for the tools while a question asks for sites. -->
<script lang="ts">
  import { EDGES } from '../../../../../shared/board/geometry';
  import type { BoardGameData } from '../../../../../shared/board/schema';
  import { capitalise } from '../../../../../shared/core/text';
  import type { Picking } from '../picking';
  import { chosenAfter, isChosen } from './tools';

  const { data, picking }: { data: BoardGameData; picking: Picking } = $props();
</script>

<div class="asking row wrap">
  <strong role="status">{picking.prompt}</strong>
  <div class="row" role="group" aria-label="Whole edges">
    {#each Object.values(EDGES) as edge (edge)}
      <button
        class="button"
        aria-label="{capitalise(edge)} edge"
        aria-pressed={isChosen(data, picking.chosen, edge)}
        onclick={() => picking.onchoose(chosenAfter(data, picking.chosen, [edge]))}
      >
        {capitalise(edge)}
      </button>
    {/each}
  </div>
</div>

<style>
  .asking {
    justify-content: space-between;
    min-height: 30px;
    padding: 2px 2px 2px 9px;
    border-radius: 6px;
    background: var(--matchSoft);
  }

  .button {
    height: 26px;
  }

  [aria-pressed='true'] {
    border-color: var(--match);
    color: var(--onStrong);
    background: var(--match);
  }
</style>
