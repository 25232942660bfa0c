<script lang="ts">
  import { formatCount } from '../../../../../shared/core/text';
  import { FAMILY_SECONDS } from '../../../../../shared/graph/model/family';
  import { stopWords } from '../../../../../shared/graph/views/table/family';
  import type GrowingFamily from './state.svelte';
  import type { FamilyQuestion } from './state.svelte';

  interface Props extends FamilyQuestion {
    growing: GrowingFamily;
  }

  const { growing, last, isChosen }: Props = $props();

  $effect.pre(() => growing.show({ last, isChosen }));

  const { answer, seconds } = $derived(growing);
  const solved = $derived(answer.value);
  const isShort = $derived(solved !== undefined && solved.last < last);
</script>

{#if solved && isShort && growing.isGrowing}
  <div class={['growth row', { delayed: solved.stop === null }]}>
    <progress aria-label="How much is solved" value={solved.last} max={last}></progress>
    <p class="grow">Solved up to {formatCount(solved.last)} of {formatCount(last)}, and growing.</p>
    <button class="button" onclick={() => growing.hold()}>Stop here</button>
  </div>
{:else if solved && growing.isHeld}
  <div class="growth row" role="status">
    <p class="grow">Stopped at {formatCount(solved.last)} of {formatCount(last)}.</p>
    <button class="button" onclick={() => growing.goOn()}>Go on</button>
  </div>
{:else if solved && isShort && answer.fresh}
  <div class="growth row" role="status">
    <p class="grow">{stopWords(solved, { last, seconds })}</p>
    {#if solved.stop === 'time' && seconds < FAMILY_SECONDS.most}
      <button class="button" onclick={() => growing.goOn()}>Go on</button>
    {/if}
  </div>
{/if}

<style>
  .growth {
    flex: none;
    gap: 12px;
    min-height: 36px;
    padding: 3px 6px 3px 14px;
    background: var(--accentSoft);
    box-shadow: inset 3px 0 var(--accent);
    font-variant-numeric: tabular-nums;
  }

  /* Over a whole table it waits a moment, so that a larger one that comes quickly does not flicker. */
  .delayed {
    animation: appear 0s 400ms both;
  }

  @keyframes appear {
    from {
      position: absolute;
      visibility: hidden;
    }
  }

  progress {
    width: 160px;
  }
</style>
