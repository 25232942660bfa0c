<!-- A part of a picture that can be chosen. The picture around it has the focus, and takes the keys. -->
<script lang="ts">
  import { leftOf, topOf } from '../../../shared/figure/geometry';
  import type { PicturePart } from '../../../shared/figure/pictures/drawing';
  import { pathData } from '../../../shared/figure/svg';

  interface Props {
    id: string;
    part: PicturePart;
    name: string;
    chosen: boolean;
    /** Whether it would go on with the move that has been begun. */
    target: boolean;
    /** Whether the keyboard, or a move in a list, points at it. */
    pointed: boolean;
    onclick: () => void;
  }

  const { id, part, name, chosen, target, pointed, onclick }: Props = $props();

  const { width, height, steps } = $derived(part);
</script>

<!-- svelte-ignore a11y_interactive_supports_focus, a11y_click_events_have_key_events -->
<g
  {id}
  class={{ target, pointed }}
  role="button"
  aria-label={name}
  aria-pressed={chosen}
  data-part={part.id}
  {onclick}
>
  <title>{name}</title>
  {#if steps}<path d={pathData(steps)} stroke-width={0.8 * width} />{/if}
  {#each part.takes ?? [] as taken, index (index)}
    <rect
      class="taken"
      x={leftOf(taken)}
      y={topOf(taken)}
      width={taken.width}
      height={taken.height}
      rx="6"
    />
  {/each}
  <rect
    class={{ unseen: steps }}
    x={leftOf(part)}
    y={topOf(part)}
    {width}
    {height}
    rx={part.radius ?? Math.min(8, width / 4, height / 4)}
  />
</g>

<style>
  g {
    fill: transparent;
    cursor: pointer;
  }

  rect {
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  .target {
    stroke: var(--accent);
    stroke-dasharray: 5 4;
  }

  g:is(:hover, .pointed, [aria-pressed='true']) {
    fill: var(--accent);
    fill-opacity: 0.1;
    stroke: var(--accent);
    stroke-dasharray: none;
  }

  [aria-pressed='true'] rect {
    stroke-width: 3;
  }

  .taken {
    stroke: none;
    pointer-events: none;
  }

  .unseen {
    opacity: 0;
  }

  path {
    fill: none;
    stroke: var(--accent);
    stroke-opacity: 0;
  }

  g:is(:hover, .pointed) path {
    stroke-opacity: 0.35;
  }
</style>
