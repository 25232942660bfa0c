<!-- The tree of an exercise. Given an answer, it has a field or a switch at each node that is asked about. -->
<script lang="ts" module>
  import { NOTE_FONT, boundsOf } from '../../../../shared/figure/metrics';

  /** A tree scrolls rather than have text under 13 px. */
  export const LEAST_SCALE = 13 / NOTE_FONT;
</script>

<script lang="ts">
  import { sceneGraphic } from '../../../../shared/document/scene-pages';
  import { leftOf, topOf, type Rect, type Size } from '../../../../shared/figure/geometry';
  import { CUT } from '../../../../shared/lessons/search-questions';
  import type { TreeLayout } from '../../../../shared/strategic/views/tree/layout';
  import type { PlacedNode } from '../../../../shared/strategic/views/tree/node-parts';
  import { paintSlice } from '../../../../shared/strategic/views/tree/paint';
  import Shapes from '../../../ui/figures/Shapes.svelte';
  import { getTheme } from '../../../ui/theme';
  import type { SearchAnswer } from '../state/search-answer.svelte';

  interface Props {
    layout: TreeLayout;
    /** In pixels. Its owner scrolls, if the tree is larger. */
    room: Size;
    answer?: SearchAnswer;
    /** In place of the one that suits the room. */
    fixedScale?: number;
  }

  const { layout, room, answer, fixedScale }: Props = $props();

  const MOST_SCALE = 2;
  const MARGIN = 16;
  const LEAF_MARGIN = 4;

  const theme = getTheme();
  const graphic = $derived(sceneGraphic(paintSlice(layout, null, theme.palette), layout));

  const scale = $derived.by(() => {
    const across = (room.width - 2 * MARGIN) / graphic.width;
    const down = (room.height - 2 * MARGIN) / graphic.height;
    return fixedScale ?? Math.max(LEAST_SCALE, Math.min(MOST_SCALE, across, down));
  });

  /** The room round a leaf that still belongs to its switch. Neighbours' switches must not overlap. */
  const leafMargin = $derived.by(() => {
    const leaves = layout.nodes.filter(({ id }) =>
      answer?.form.entries.some(({ node, isSwitch }) => isSwitch && node === id),
    );
    const spans = leaves.map(({ x, parts: { extent } }) => ({
      left: x + leftOf(extent),
      right: x + leftOf(extent) + extent.width,
    }));
    spans.sort((a, b) => a.left - b.left);
    const halfGaps = spans.slice(1).map(({ left }, index) => (left - spans[index].right) / 2);
    return Math.max(0, Math.min(LEAF_MARGIN, ...halfGaps));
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
    else answer?.submit();
  }
</script>

<form aria-label={answer && 'Your answer on the tree'} style:--scale={scale} onsubmit={goOn}>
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
  {#if answer}{#each answer.form.entries as entry, place (place)}
      {const node = $derived(layout.nodes.find(({ id }) => id === entry.node))}
      {#if node && entry.isSwitch}
        {const isCut = $derived(answer.entries[place] === CUT)}
        <button
          type="button"
          class="leaf"
          aria-label={entry.label}
          aria-pressed={isCut}
          style={placeOver(node, boundsOf([node.parts.extent], leafMargin), layout.bounds)}
          onclick={() => (answer.entries[place] = isCut ? '' : CUT)}
        ></button>
      {:else if node?.parts.note}
        <input
          class="field"
          aria-label={entry.label}
          aria-invalid={answer.isSlip(place)}
          maxlength="40"
          autocomplete="off"
          autocapitalize="off"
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
          style={part && placeOver(node, boundsOf([part], leafMargin), layout.bounds)}
          {@attach (mark) => mark.scrollIntoView({ block: 'nearest', inline: 'center' })}
        ></span>
      {/if}
    {/each}
    <button hidden>Go on</button>{/if}
</form>

<style>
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

  input:not([aria-invalid='true']) {
    border-color: var(--branch);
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
</style>
