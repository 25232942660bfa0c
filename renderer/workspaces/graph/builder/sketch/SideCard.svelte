<!-- The way that a side faces, and its pieces in hand. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-big-up';
  import { needsFacing } from '../../../../../shared/board/describe';
  import { turnForward } from '../../../../../shared/board/editing/pieces';
  import { forwardOf, SIDE_KEYS } from '../../../../../shared/board/names';
  import type { BoardGameData } from '../../../../../shared/board/schema';
  import { places } from '../../../../../shared/board/sense';
  import type { Side } from '../../../../../shared/core/players';
  import type { BoardLayout } from '../../../../../shared/figure/pictures/board/layout';
  import PieceIcon from './PieceIcon.svelte';

  const DEGREES = { up: 0, right: 90, down: 180, left: 270 };
  /** Of more pieces than this, one stands for them all. */
  const MAX_SHOWN = 5;

  interface Props {
    data: BoardGameData;
    side: Side;
    layout: BoardLayout;
    onchange: (next: BoardGameData) => void;
  }

  const { data, side, layout, onchange }: Props = $props();

  const key = $derived(SIDE_KEYS[side]);
  const forward = $derived(forwardOf(data, side));
  const hand = $derived(data.sides[key].hand ?? (places(data, side) ? Infinity : 0));
</script>

<div class="row" style:--side={side === 0 ? 'var(--firstStrong)' : 'var(--secondStrong)'}>
  {#if needsFacing(data, side)}
    <button
      class="row"
      title="Turn the way that is forward for {key}"
      onclick={() => onchange(turnForward(data, side))}
    >
      <ArrowUp size={22} fill="currentColor" style="rotate: {DEGREES[forward]}deg" />
      {key} faces {forward}
    </button>
  {:else if hand > 0}<b>{key}</b>{/if}
  {#if hand > 0}
    <span class="cluster">
      {#each { length: hand > MAX_SHOWN ? 1 : hand }, index (index)}
        <PieceIcon owner={data.shared ? null : side} {layout} />
      {/each}
    </span>
    <span class="muted">{hand === Infinity ? 'no limit' : `${hand} in hand`}</span>
  {/if}
</div>

<style>
  div {
    gap: 4px;
    min-height: 28px;
    white-space: nowrap;
  }

  b {
    color: var(--side);
  }

  button {
    gap: 3px;
    height: 28px;
    padding: 0 6px 0 2px;
    border-radius: 6px;
    color: var(--side);
    font-weight: 600;
  }

  button:hover {
    background: var(--drawSoft);
  }
</style>
