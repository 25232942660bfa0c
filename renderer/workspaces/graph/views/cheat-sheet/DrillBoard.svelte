<script lang="ts">
  import { pluralise } from '../../../../../shared/core/text';
  import PictureView from '../../../../ui/figures/PictureView.svelte';
  import type { Drill } from './drill.svelte';
  import type { Explorer } from '../../state/explorer.svelte';

  interface Props {
    explorer: Explorer;
    drill: Drill;
    onagain: () => void;
    onend: () => void;
  }

  const { explorer, drill, onagain, onend }: Props = $props();

  const { inspection, walk } = $derived(explorer);
  const total = $derived(drill.sheet.entries.length);
  const playable = $derived(explorer.moves?.some(({ gestures }) => gestures.length > 0));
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
  {:else if inspection}
    <PictureView
      picture={inspection.picture}
      board
      moves={drill.posed ? (explorer.moves ?? []) : []}
      onmove={(move) => explorer.makeMove(move)}
    />
    <h2 aria-live="polite">
      {#if drill.posed}
        You are {player}, and you see {walk.chosen.position}. What does the card say?
      {:else if walk.animating}
        Play goes…
      {:else}
        <button class="link" onclick={() => drill.pose()}>Back to the question</button>
      {/if}
    </h2>
    <p class="muted small" style:visibility={drill.posed ? null : 'hidden'}>
      {playable
        ? 'Move on the picture, or from the list of moves.'
        : 'Choose from the list of moves.'}
    </p>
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
    width: min(620px, 100%);
    margin: auto;
    text-align: center;
  }

  section :global(svg) {
    max-height: max(160px, 32vh);
  }

  h2 {
    margin-top: 14px;
    font-size: 15px;
  }

  .feedback {
    min-height: 52px;
  }
</style>
