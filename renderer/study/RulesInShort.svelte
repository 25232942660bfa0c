<!-- The rules in two lines at most, with the rest a click away. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    text: string;
    /** It stays in sight after the rules. */
    children?: Snippet;
  }

  const { text, children }: Props = $props();

  let isWhole = $state(false);
  let shownHeight = $state(0);
  let wholeHeight = $state(0);
</script>

<span class="rules">
  <span class={['words', { short: !isWhole }]} bind:clientHeight={shownHeight}>
    <span class="whole" bind:clientHeight={wholeHeight}>{text}</span>
  </span>
  <span class="after">
    {#if isWhole || wholeHeight > shownHeight + 1}
      <button class="link" aria-expanded={isWhole} onclick={() => (isWhole = !isWhole)}>
        {isWhole ? 'Shorten' : 'Read on'}
      </button>
    {/if}
    {@render children?.()}
  </span>
</span>

<style>
  .rules {
    display: flex;
    align-items: end;
    gap: 6px;
  }

  .short {
    max-height: 2lh;
    overflow: hidden;
  }

  .whole {
    display: block;
  }

  .after {
    display: flex;
    flex: none;
    gap: 8px;
  }
</style>
