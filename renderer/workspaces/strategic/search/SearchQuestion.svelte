<!-- The tree of an exercise on a search, with a field or a switch at each node that is asked about. -->
<script lang="ts">
  import type { Overlay } from '../../../../shared/strategic/results';
  import { sliceFigure } from '../../../../shared/strategic/views/tree/figure';
  import { layOutSlice } from '../../../../shared/strategic/views/tree/layout';
  import { sliceKey } from '../../../../shared/strategic/views/tree/key';
  import { getStudy } from '../../../study/context';
  import Headline from '../../../study/Headline.svelte';
  import { offerNeutralFigure } from '../../../ui/context.svelte';
  import KeyEntries from '../../../ui/figures/KeyEntries.svelte';
  import type { SearchAnswer } from '../state/search-answer.svelte';
  import PosedTree from './PosedTree.svelte';

  const { answer }: { answer: SearchAnswer } = $props();

  const { trees } = getStudy();
  const { search, entries } = $derived(answer.form);
  const title = $derived(trees.overview?.title ?? '');
  const shownStep = $derived(
    answer.shownStep === null
      ? null
      : { settings: search.settings, folds: search.folds, step: answer.shownStep },
  );

  const overlay: Overlay = $derived(
    shownStep ? { kind: 'search', ...shownStep } : { kind: 'posed', ...search },
  );
  const drawing = trees.watch('treeDrawing', () => ({
    folds: search.folds,
    overlay,
    answers: false,
    generations: null,
  }));
  const slice = $derived(drawing.value?.slice);
  const layout = $derived(slice && layOutSlice(slice, 'down'));
  const isPosed = $derived(drawing.asked?.overlay?.kind === 'posed');

  offerNeutralFigure(
    'exercise',
    () => drawing.value && sliceFigure({ ...drawing.value, direction: 'down', title, words: '' }),
  );

  let room = $state({ width: 0, height: 0 });
</script>

<main class="split">
  <div class="middle column">
    <Headline hasPanel={false} {title} text={title}>
      <span>The search is hidden until the exercise is done.</span>
    </Headline>
    {#if shownStep}
      <p class="row shown">
        <strong class="grow">The search after step {shownStep.step}</strong>
        <button class="button" onclick={() => (answer.shownStep = null)}>
          Back to your answer
        </button>
      </p>
    {/if}
    <div
      class="room"
      aria-busy={!drawing.fresh}
      bind:offsetWidth={room.width}
      bind:offsetHeight={room.height}
    >
      {#if layout}
        <PosedTree {layout} {room} answer={isPosed ? answer : undefined} />
      {/if}
    </div>
    <footer class="row wrap small" aria-label="Legend">
      {#if slice}<KeyEntries entries={sliceKey(slice)} />{/if}
      {#if isPosed && entries.some(({ node }, place) => node !== undefined && answer.isSlip(place))}
        <span><strong class="sign">!</strong> your first slip</span>
      {/if}
    </footer>
  </div>
</main>

<style>
  .room {
    display: flex;
    flex: 1;
    min-height: 0;
    overflow: auto;
    background: var(--paper);
  }

  .sign {
    color: var(--match);
  }

  .shown {
    padding: 4px 14px;
    background: var(--surface);
  }

  footer {
    gap: 0 12px;
    min-height: 44px;
    padding: 3px 12px;
    border-top: 1px solid var(--border);
  }
</style>
