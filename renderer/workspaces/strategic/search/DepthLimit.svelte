<script lang="ts">
  import { getStudy } from '../../../study/context';
  import NumberField from '../../../ui/forms/NumberField.svelte';

  const USUAL_DEPTH = 2;
  const MAX_DEPTH = 1000;

  const { state } = getStudy().trees;
  const { search } = $derived(state);
</script>

<div class="row">
  <label class="row grow">
    <input
      type="checkbox"
      bind:checked={
        () => search.depth !== null, (isLimited) => (search.depth = isLimited ? USUAL_DEPTH : null)
      }
    />
    Stop at a depth
  </label>
  {#if search.depth !== null}
    <NumberField
      label="Moves ahead"
      value={search.depth}
      least={1}
      most={MAX_DEPTH}
      onchange={(depth) => (search.depth = depth)}
    />
  {/if}
</div>

<style>
  div {
    min-height: 28px;
  }
</style>
