<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { abridge, pluralise } from '../../../../shared/core/text';
  import type { PartReport, SumMove } from '../../../../shared/values/results';
  import IconButton from '../../../ui/controls/IconButton.svelte';
  import PictureView from '../../../ui/figures/PictureView.svelte';
  import ClassBadge from './ClassBadge.svelte';

  interface Props {
    part: PartReport;
    index: number;
    /** The mover's, in this part. */
    moves: SumMove[];
    explained: boolean;
    onmove: (move: SumMove) => void;
    onremove: () => void;
    onexplain: () => void;
  }

  const { part, index, moves, explained, onmove, onremove, onexplain }: Props = $props();

  const wins = $derived(moves.filter((move) => move.wins).length);
</script>

<li class={['card stack', { winning: wins > 0 }]} aria-label="Part {index + 1}">
  <header class="row">
    <span class="muted">{index + 1}</span>
    <strong class="grow" title={abridge(part.text, 300)}>{part.title}</strong>
    <IconButton icon={X} label="Remove part {index + 1}" once onclick={onremove} />
  </header>
  <PictureView picture={part.picture} board {moves} {onmove} />
  <p class="row">
    <span class="grow worth">
      {#if part.picture.kind !== 'text' || part.text.startsWith('own')}{part.text.length > 28
          ? ''
          : part.text}{/if} =
      <strong>{abridge(part.value.shown)}</strong>
    </span>
    <ClassBadge outcome={part.value.outcome} />
  </p>
  <p class="row small">
    <span class={['grow', wins > 0 ? 'wins' : 'muted']}>
      {wins > 0 ? pluralise(wins, 'winning move') : 'No winning move'} here
    </span>
    {#if part.explains}
      <button
        class="link"
        aria-label="Why part {index + 1} has this value"
        aria-expanded={explained}
        onclick={onexplain}
      >
        {explained ? 'Hide why' : 'Why?'}
      </button>
    {/if}
  </p>
</li>

<style>
  li {
    gap: 3px;
    padding: 2px 10px 8px;
  }

  header {
    margin-right: -8px;
  }

  .winning {
    border-color: var(--winStrong);
  }

  .wins {
    font-weight: 600;
    color: var(--winStrong);
  }

  .worth {
    font-size: 14px;
    overflow-wrap: anywhere;
  }

  li > p:first-of-type {
    margin-top: auto;
  }
</style>
