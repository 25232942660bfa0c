<script lang="ts">
  import type { HeadingBand } from '../../shared/figure/geometry';
  import { HEADING_LINE, headingWidth } from '../../shared/figure/headings';
  import type { Camera } from './camera.svelte';

  const { band, axis, camera }: { band: HeadingBand; axis: 'x' | 'y'; camera: Camera } = $props();

  const { items } = $derived(band);
  const pitch = $derived(items.length > 1 ? (items[1].at - items[0].at) * camera.zoom : Infinity);
  // Headings keep their size as the view is zoomed, shrinking a little before they are thinned out.
  const need = $derived(
    axis === 'x'
      ? Math.max(...items.map(headingWidth)) + 3
      : HEADING_LINE * (items[0].note ? 2 : 1),
  );
  const scale = $derived(Math.min(1, Math.max(0.8, pitch / need)));
  const brief = $derived(need * scale > pitch + 0.5);
  const briefNeed = $derived(
    axis === 'x'
      ? Math.max(...items.map(({ at, text, short = text }) => headingWidth({ at, text: short })))
      : HEADING_LINE,
  );
  const every = $derived(brief ? Math.ceil((briefNeed * scale) / pitch) : 1);

  const size = $derived(band.size * scale);
  const end = $derived(camera.toScreen({ x: band.start + band.size, y: band.start + band.size }));
  const offset = $derived(Math.max(0, (axis === 'x' ? end.y : end.x) - size));
  const length = $derived(camera.visible[axis === 'x' ? 'width' : 'height'] * camera.zoom);
</script>

<ol
  class={axis}
  aria-label={axis === 'x' ? 'Column headings' : 'Row headings'}
  style:--offset="{offset}px"
  style:--size="{size}px"
  style:font-size="{13 * scale}px"
>
  {#each items as { at, text, short, note }, index (index)}
    {const place = $derived(camera.toScreen({ x: at, y: at })[axis])}
    {#if index % every === 0 && place > -60 && place < length + 60}
      <li style:--at="{place}px">
        <strong>{brief ? (short ?? text) : text}</strong>
        {#if note && !brief}<span class="muted">{note}</span>{/if}
      </li>
    {/if}
  {/each}
</ol>

<style>
  ol {
    position: absolute;
    background: var(--paper);
    pointer-events: none;
  }

  .x {
    inset: var(--offset) 0 auto;
    height: var(--size);
    box-shadow: 0 1px var(--border);
  }

  .y {
    inset: 0 auto 0 var(--offset);
    width: var(--size);
    box-shadow: 1px 0 var(--border);
  }

  li {
    position: absolute;
    display: grid;
    line-height: 1.2;
    text-align: center;
    white-space: nowrap;
    transform: translate(-50%, -50%);
  }

  .x li {
    top: 50%;
    left: var(--at);
  }

  .y li {
    top: var(--at);
    left: 50%;
  }

  strong {
    font-weight: 600;
  }

  span {
    font-size: 0.94em;
  }
</style>
