<script lang="ts">
  import { pluralise } from '../../../../../shared/core/text';
  import Board from '../board/Board.svelte';
  import type { Drill } from './drill.svelte';
  import type { Explorer } from '../../state/explorer.svelte';

  interface Props {
    explorer: Explorer;
    drill: Drill;
    onagain: () => void;
    onend: () => void;
  }

  const { explorer, drill, onagain, onend }: Props = $props();

  const { walk } = $derived(explorer);
  const total = $derived(drill.sheet.entries.length);
  const player = $derived(explorer.overview.sides[drill.sheet.side]);
</script>

<div class="row">
  <strong>{drill.known} of {total} known</strong>
  <progress class="grow" aria-label="Positions known" value={drill.known} max={total}></progress>
  <button class="button" onclick={onend}>Back to the card</button>
</div>

<section class="stack" aria-label="Drill">
  {#if drill.waiting.length === 0}
    <p class="success" role="status">
      You have every position on the card, {drill.misses === 0
        ? 'with no miss'
        : `after ${pluralise(drill.misses, 'miss', 'misses')}`}. With the standing rule, that is all
      that {player} needs.
    </p>
    <div><button class="button primary" onclick={onagain}>Drill it again</button></div>
  {:else}
    <Board {explorer} />
    <h2 aria-live="polite">
      {#if drill.posed}
        You are {player}, and you see {walk.chosen.position}. What does the card say?
      {:else if walk.animating}
        Play goes…
      {:else}
        <button class="link" onclick={() => drill.pose()}>Back to the question</button>
      {/if}
    </h2>
    <div class="feedback" role="status">
      {#if drill.feedback}<p class={drill.feedback.right ? 'success' : 'error'}>
          {drill.feedback.text}
        </p>{/if}
    </div>
  {/if}
</section>

<style>
  .row {
    gap: 12px;
  }

  section {
    flex: 1;
    justify-content: center;
    text-align: center;
  }

  h2 {
    font-size: 15px;
  }

  .feedback {
    min-height: 52px;
  }
</style>
