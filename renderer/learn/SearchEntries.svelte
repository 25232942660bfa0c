<!-- In an exercise's card: the entries that are not made on the tree itself, and the button that checks them all. -->
<script lang="ts">
  import type { SearchAnswer } from '../workspaces/strategic/state/search-answer.svelte';

  const { answer }: { answer: SearchAnswer } = $props();

  const { entries } = $derived(answer.form);
  const isOnTree = $derived(entries.every(({ node }) => node !== undefined));
</script>

<form
  onsubmit={(event) => {
    event.preventDefault();
    answer.submit();
  }}
>
  {#if isOnTree}
    <p class="muted small">
      {entries[0].isSwitch
        ? 'Choose a leaf to cut it off, and again to put it back.'
        : 'Type each value on the tree.'}
    </p>
  {:else}
    {#each entries as { label }, place (place)}
      <label class="small">
        {label}
        {#if answer.isSlip(place)}<strong aria-hidden="true">!</strong>{/if}
        <input
          class="field"
          maxlength="40"
          autocomplete="off"
          autocapitalize="off"
          aria-invalid={answer.isSlip(place)}
          bind:value={answer.entries[place]}
        />
      </label>
    {/each}
    <p class="muted small">Type inf for +∞, and -inf for −∞.</p>
  {/if}
  <button class="button primary">Check</button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
  }

  input {
    width: 100%;
  }

  strong {
    color: var(--match);
  }

  input[aria-invalid='true'] {
    box-shadow: 0 0 0 2px var(--match);
  }

  p {
    grid-column: span 2;
  }
</style>
