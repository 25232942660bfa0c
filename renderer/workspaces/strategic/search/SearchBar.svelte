<!-- Under the tree: the steps of the search, or why there are none. -->
<script lang="ts">
  import { formatCount, pluralise } from '../../../../shared/core/text';
  import type { TreeOverview } from '../../../../shared/strategic/results';
  import { getStudy } from '../../../study/context';
  import { ARROW_KEYS } from '../../../ui/arrow-keys';
  import StepBar from '../../../ui/controls/StepBar.svelte';

  const { overview }: { overview: TreeOverview } = $props();

  const LEAPS = [1, 10, 100];
  /** Controls that have their own use for the arrow keys. */
  const KEEP_ARROWS =
    'input:not([type=checkbox], [type=radio]), select, textarea, [contenteditable], :popover-open, dialog';
  /** These have too, but not for somebody who has just clicked one, and now wants to step. */
  const KEEP_ARROWS_UNLESS_CLICKED = '[role=tab], [type=radio]';

  const { trees } = getStudy();
  const { state, search } = trees;
  const settings = $derived(state.search);
  const place = $derived(
    search.isMonteCarlo
      ? `Round ${formatCount(search.round)} of ${formatCount(settings.rounds)}`
      : undefined,
  );

  // A tab that was reached from the keyboard shows its focus ring.
  let usesPointer = !document.activeElement?.matches(':focus-visible');

  /** It comes before the canvas, whose arrow keys then walk the tree only with Shift. */
  function stepByKey(event: KeyboardEvent): void {
    const { target, key, shiftKey, ctrlKey, metaKey, altKey } = event;
    if (key === 'Tab') usesPointer = false;
    const by = ARROW_KEYS[key]?.x;
    if (!by || shiftKey || ctrlKey || metaKey || altKey || !search.shown) return;
    const keepers = usesPointer ? KEEP_ARROWS : `${KEEP_ARROWS}, ${KEEP_ARROWS_UNLESS_CLICKED}`;
    if (target instanceof Element && target.closest(keepers)) return;
    event.preventDefault();
    event.stopPropagation();
    search.goTo(search.step + by);
  }
</script>

<svelte:window onkeydowncapture={stepByKey} onpointerdowncapture={() => (usesPointer = true)} />

{#if search.shown}
  <StepBar
    large
    label="The search, step by step"
    labels={['First step', 'Previous step', 'Next step', 'Last step']}
    step={search.step}
    last={search.lastStep}
    onstep={(step) => search.goTo(step)}
    sentence={search.step === 0 && search.sentence
      ? `${search.sentence} Press → to take a step.`
      : search.sentence}
    {place}
  >
    {#each search.isMonteCarlo ? LEAPS : [] as rounds (rounds)}
      {const name = `Play ${pluralise(rounds, 'round')}`}
      <button
        class="button"
        title={name}
        aria-label={name}
        onclick={() => search.playRounds(rounds)}
      >
        +{rounds}
      </button>
    {/each}
  </StepBar>
{:else}
  <section class="row" aria-label="No search">
    <p class="grow" role="status">
      {overview.whyNotSearchable ??
        search.refusal ??
        'The search was stopped before it had finished.'}
    </p>
    {#if overview.whyNotSearchable !== null}
      <button class="button primary" onclick={() => trees.showSearchExample(settings.algorithm)}>
        Search an example
      </button>
    {:else if overview.hasChance && settings.algorithm === 'alpha-beta'}
      <button class="button primary" onclick={() => (settings.algorithm = 'minimax')}>
        Use expectimax
      </button>
    {/if}
  </section>
{/if}

<style>
  section {
    gap: 16px;
    min-height: 104px;
    padding: 8px 14px;
    border-top: 1px solid var(--border);
  }

  p {
    font-size: 16px;
  }
</style>
