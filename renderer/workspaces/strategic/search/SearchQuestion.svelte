<!-- The tree of an exercise on a search, with a field or a switch at each node that is asked about. -->
<script lang="ts">
  import { leftOf, topOf, type Rect } from '../../../../shared/figure/geometry';
  import { sceneGraphic } from '../../../../shared/document/scene-pages';
  import { NOTE_FONT, boundsOf } from '../../../../shared/figure/metrics';
  import { CUT } from '../../../../shared/lessons/search-questions';
  import type { Overlay } from '../../../../shared/strategic/results';
  import { sliceFigure } from '../../../../shared/strategic/views/tree/figure';
  import { layOutSlice } from '../../../../shared/strategic/views/tree/layout';
  import type { PlacedNode } from '../../../../shared/strategic/views/tree/node-parts';
  import { sliceKey } from '../../../../shared/strategic/views/tree/key';
  import { paintSlice } from '../../../../shared/strategic/views/tree/paint';
  import { getStudy } from '../../../study/context';
  import Headline from '../../../study/Headline.svelte';
  import { getEnvironment, offerNeutralFigure } from '../../../ui/context.svelte';
  import KeyEntries from '../../../ui/figures/KeyEntries.svelte';
  import Shapes from '../../../ui/figures/Shapes.svelte';
  import type { SearchAnswer } from '../state/search-answer.svelte';

  const { answer }: { answer: SearchAnswer } = $props();

  /** A tree scrolls rather than have text under 13 px. */
  const SCALE = { least: 13 / NOTE_FONT, most: 2 };
  const MARGIN = 16;

  const { settings } = getEnvironment();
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
  const graphic = $derived(
    layout && sceneGraphic(paintSlice(layout, null, settings.palette), layout),
  );
  const isPosed = $derived(drawing.asked?.overlay?.kind === 'posed');

  offerNeutralFigure(
    'exercise',
    () => drawing.value && sliceFigure({ ...drawing.value, direction: 'down', title, words: '' }),
  );

  let room = $state({ width: 0, height: 0 });
  const scale = $derived.by(() => {
    if (!graphic) return 1;
    const across = (room.width - 2 * MARGIN) / graphic.width;
    const down = (room.height - 2 * MARGIN) / graphic.height;
    return Math.max(SCALE.least, Math.min(SCALE.most, across, down));
  });

  /** The style that lays a control over a part of a node. */
  function placeOver(node: PlacedNode, part: Rect, bounds: Rect): string {
    const left = (node.x + leftOf(part) - leftOf(bounds)) * scale;
    const top = (node.y + topOf(part) - topOf(bounds)) * scale;
    return `left: ${left}px; top: ${top}px; width: ${part.width * scale}px; height: ${part.height * scale}px`;
  }

  /** Enter goes on to the next empty field, and checks the answer once there is none. */
  function goOn(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const fields = [...event.currentTarget.querySelectorAll('input')];
    const place = fields.findIndex((field) => field === document.activeElement);
    const following = [...fields.slice(place + 1), ...fields];
    const empty = following.find(({ value }) => value.trim() === '');
    if (empty) empty.focus();
    else answer.submit();
  }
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
      {#if layout && graphic}
        <form aria-label="Your answer on the tree" style:--scale={scale} onsubmit={goOn}>
          <figure>
            <svg
              role="img"
              aria-label="The tree"
              width={graphic.width * scale}
              height={graphic.height * scale}
              viewBox="0 0 {graphic.width} {graphic.height}"
            >
              <Shapes shapes={graphic.shapes} />
            </svg>
          </figure>
          {#each isPosed ? entries : [] as entry, place (place)}
            {const node = $derived(layout.nodes.find(({ id }) => id === entry.node))}
            {#if node && entry.isSwitch}
              {const isCut = $derived(answer.entries[place] === CUT)}
              <button
                type="button"
                class="leaf"
                aria-label={entry.label}
                aria-pressed={isCut}
                style={placeOver(node, boundsOf([node.parts.extent], 4), layout.bounds)}
                onclick={() => (answer.entries[place] = isCut ? '' : CUT)}
              ></button>
            {:else if node?.parts.note}
              <input
                class="field"
                aria-label={entry.label}
                aria-invalid={answer.isSlip(place)}
                maxlength="40"
                autocomplete="off"
                style={placeOver(node, boundsOf([node.parts.note], 3), layout.bounds)}
                bind:value={answer.entries[place]}
              />
            {/if}
            {#if node && answer.isSlip(place)}
              {const part = $derived(entry.isSwitch ? node.parts.extent : node.parts.note)}
              <span
                class="slip"
                role="img"
                aria-label="Your first slip"
                style={part && placeOver(node, boundsOf([part], 4), layout.bounds)}
                {@attach (mark) => mark.scrollIntoView({ block: 'nearest', inline: 'center' })}
              ></span>
            {/if}
          {/each}
          <button hidden>Go on</button>
        </form>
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

  form {
    position: relative;
    flex: none;
    margin: auto;
  }

  figure,
  svg {
    display: block;
    margin: 0;
  }

  input,
  .leaf,
  .slip {
    position: absolute;
  }

  input {
    min-width: 0;
    min-height: 0;
    padding: 0;
    font-size: calc(13px * var(--scale));
    font-weight: 600;
    text-align: center;
  }

  .leaf {
    border: 1px solid transparent;
    border-radius: 6px;
    cursor: pointer;
  }

  .leaf:hover {
    border-color: var(--branch);
  }

  /* A leaf that the student cuts off is veiled and struck through. */
  .leaf[aria-pressed='true'] {
    border: 1px dashed var(--ink);
    background:
      linear-gradient(
        to bottom right,
        transparent calc(50% - 1.5px),
        var(--ink) 50%,
        transparent calc(50% + 1.5px)
      ),
      color-mix(in srgb, var(--paper) 50%, transparent);
  }

  .slip {
    border-radius: 6px;
    box-shadow: 0 0 0 3px var(--match);
    pointer-events: none;
  }

  /* A sign, so that colour is not all that tells the slip from the field in focus. */
  .slip::after {
    content: '!';
    position: absolute;
    top: -14px;
    right: -11px;
    width: 18px;
    border-radius: 50%;
    background: var(--match);
    color: var(--paper);
    font-size: 14px;
    font-weight: 700;
    line-height: 18px;
    text-align: center;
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
