<!-- The points of a chart that can be chosen. They are one tab stop, and the arrow keys go along them. -->
<script lang="ts">
  import type { Chart } from '../../../shared/figure/chart';
  import { leftOf, topOf } from '../../../shared/figure/geometry';
  import { ARROW_KEYS } from '../arrow-keys';
  import { isRepeatedClick } from '../clicks';

  interface Props {
    points: NonNullable<Chart['points']>;
    current: number | undefined;
    onpoint: (index: number) => void;
  }

  const { points, current, onpoint }: Props = $props();

  const last = $derived(points.length - 1);
  const at = $derived(Math.min(current ?? last, last));

  function onkeydown(event: KeyboardEvent): void {
    const way = ARROW_KEYS[event.key];
    if (!way) return;
    event.preventDefault();
    onpoint(Math.min(last, Math.max(0, at + way.x - way.y)));
  }
</script>

<g
  role="slider"
  tabindex="0"
  aria-label="Place in the chart"
  aria-valuemin={0}
  aria-valuemax={last}
  aria-valuenow={at}
  aria-valuetext={points[at].name}
  {onkeydown}
>
  {#each points as point, index (index)}
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
    <rect
      class={{ current: index === current }}
      x={leftOf(point)}
      y={topOf(point)}
      width={point.width}
      height={point.height}
      rx="3"
      onclick={(event) => isRepeatedClick(event) || onpoint(index)}
    >
      <title>{point.name}</title>
    </rect>
  {/each}
</g>

<style>
  g:focus:not(:focus-visible) {
    outline: none;
  }

  rect {
    fill: var(--ink);
    fill-opacity: 0;
    cursor: pointer;
  }

  rect:hover {
    fill-opacity: 0.07;
  }

  .current {
    fill: var(--walked);
    fill-opacity: 0.25;
  }
</style>
