<script lang="ts">
  import { leftOf, topOf } from '../../../../../shared/figure/geometry';
  import { legendEntry } from '../../../../../shared/figure/legend';
  import { sceneShapes } from '../../../../../shared/figure/scene-shapes';
  import { PLAYER_TONES, regionStyle } from '../../../../../shared/figure/styles';
  import { positionKey, type ViewNode } from '../../../../../shared/graph/drawing/drawing';
  import { toneNames } from '../../../../../shared/graph/words/verdict';
  import { getEnvironment } from '../../../../ui/context.svelte';
  import KeyEntries from '../../../../ui/figures/KeyEntries.svelte';
  import Shapes from '../../../../ui/figures/Shapes.svelte';
  import type { Explorer } from '../../state/explorer.svelte';
  import { positionText } from '../../state/position-text';
  import type { ShownMove } from '../../state/shown-position';
  import BoardState from './state.svelte';

  /** A `wide` one has its caption at its side, to save height. */
  const { explorer, wide }: { explorer: Explorer; wide: boolean } = $props();

  const { settings } = getEnvironment();
  const board = $derived(explorer.stateOf(BoardState));

  let width = $state(0);
  let height = $state(0);
  $effect(() => {
    if (width > 0 && height > 0) board.room = { width, height };
  });

  /** The last one stays until the next is ready, unless it has answers that are now hidden. */
  const painter = $derived.by(() => {
    const request = explorer.shownRequest;
    if (request?.kind !== 'board') return undefined;
    return request.neutral || !explorer.concealed ? explorer.painter : undefined;
  });
  const scene = $derived.by(() => {
    const chosen = painter?.locator.nodes.get('here');
    const before = painter?.locator.nodes.get('before');
    const marks = {
      highlights: { ...explorer.highlights, regions: !explorer.concealed },
      features: null,
      chosen,
      walked: before ? [before, chosen] : [],
    };
    return painter?.paint(marks, settings.palette);
  });

  const key = $derived.by(() => {
    const { sides, draws } = explorer.overview;
    const names = toneNames(sides);
    const tones = draws > 0 ? [...PLAYER_TONES, 'draw' as const] : PLAYER_TONES;
    return tones.map((tone) => legendEntry(regionStyle(tone, false), names[tone]));
  });

  function moveTo(node: ViewNode): ShownMove | undefined {
    return explorer.moves?.find(({ to }) => positionKey(to) === positionKey(node));
  }

  function go(node: ViewNode): void {
    const { walk } = explorer;
    const move = moveTo(node);
    if (node.id === 'before') walk.stepTo(walk.cursor - 1);
    else if (move) explorer.makeMove(move);
  }
</script>

<figure class={{ wide }} aria-label="Neighbourhood" aria-busy={!explorer.viewIsFresh}>
  <figcaption class="muted">
    <span>In the graph{painter?.view.note ? `: ${painter.view.note}` : ''}</span>
    {#if !explorer.concealed}<span class="key"><KeyEntries entries={key} /></span>{/if}
  </figcaption>
  <div bind:clientWidth={width} bind:clientHeight={height}>
    {#if painter && scene}
      {const { bounds, nodes } = $derived(painter.view)}
      {const frame = $derived({
        ...bounds,
        width: Math.max(width, bounds.width),
        height: Math.max(height, bounds.height),
      })}
      <!-- The board and the line below it do all this for the keyboard. -->
      <svg aria-hidden="true" viewBox="{leftOf(frame)} {topOf(frame)} {frame.width} {frame.height}">
        <Shapes shapes={sceneShapes(scene)} />
        {#each nodes.filter(({ id }) => id !== 'here') as node (node.id)}
          <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
          <rect
            x={leftOf(node)}
            y={topOf(node)}
            width={node.width}
            height={node.height}
            rx="5"
            onclick={() => go(node)}
            onpointerenter={() => (board.pointed = moveTo(node))}
            onpointerleave={() => (board.pointed = undefined)}
          >
            <title>{positionText(explorer, node)}</title>
          </rect>
        {/each}
      </svg>
    {/if}
  </div>
</figure>

<style>
  figure {
    display: flex;
    flex: 1;
    flex-direction: column;
    padding: 6px 10px;
  }

  figcaption,
  .key {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 2px 10px;
    align-content: start;
  }

  .wide {
    flex-direction: row;
    padding-block: 2px;
  }

  .wide figcaption {
    width: 88px;
    padding-top: 4px;
  }

  div {
    position: relative;
    flex: 1;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  rect {
    fill: transparent;
    cursor: pointer;
  }

  rect:hover {
    stroke: var(--accent);
    stroke-width: 2;
  }
</style>
