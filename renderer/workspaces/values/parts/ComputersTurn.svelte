<script lang="ts" generics="P">
  import type { Play } from '../../../core/play.svelte';

  const { play }: { play: Play<P> } = $props();
</script>

{#if play.thinking}
  <strong>The computer is thinking…</strong>
{:else if play.canUndo || play.canRedo}
  <strong>The computer’s turn{play.atEnd ? '' : ', earlier in the game'}.</strong>
  <button class="link" onclick={() => play.playOn()}>Play on from here</button>
{:else}
  <strong>The computer starts, when you are ready.</strong>
  <button class="link" onclick={() => play.playOn()}>Let it move</button>
{/if}
