<!-- Chooses the board's shape and size. -->
<script lang="ts">
  import {
    isGridBoard,
    type Edit,
    type GridBoard,
    type RingBoard,
  } from '../../../../../shared/board/editing/draft';
  import {
    changeGrid,
    changeRing,
    changeShape,
    gridOfPoints,
    playOn,
    replaceBoard,
  } from '../../../../../shared/board/editing/shapes';
  import { MAX_SITES, type BoardGameData } from '../../../../../shared/board/schema';
  import Segments from '../../../../ui/controls/Segments.svelte';
  import NumberField from '../../../../ui/forms/NumberField.svelte';

  const SHAPES = {
    square: 'Squares',
    hexagonal: 'Hexagons',
    ring: 'Ring',
    points: 'Points and lines',
  };
  const QUICK_STARTS = [
    { label: '3 by 3 points', side: 3, hasDiagonals: false },
    { label: 'With diagonals', side: 3, hasDiagonals: true },
    { label: 'One point', side: 1, hasDiagonals: false },
  ];

  interface Props {
    data: BoardGameData;
    onedit: (make: () => Edit) => void;
  }

  const { data, onedit }: Props = $props();

  const { board } = $derived(data);

  function setGrid(
    grid: GridBoard,
    change: { rows?: number; columns?: number; darkOnly?: boolean },
  ): void {
    onedit(() => changeGrid(data, grid, { ...grid, ...change }));
  }

  function setRing(ring: RingBoard, change: Partial<RingBoard>): void {
    onedit(() => changeRing(data, ring, { ...ring, ...change }));
  }
</script>

{#snippet tick(label: string, checked: boolean | undefined, set: (checked: boolean) => void)}
  <label class="row">
    <input
      type="checkbox"
      checked={checked ?? false}
      onclick={(event) => {
        set(event.currentTarget.checked);
        // The change may have been refused.
        event.currentTarget.checked = checked ?? false;
      }}
    />
    {label}
  </label>
{/snippet}

<div class="bar row wrap">
  <Segments
    label="Shape of the board"
    choices={SHAPES}
    current={board.shape}
    onchoose={(shape) => {
      if (shape !== board.shape) onedit(() => changeShape(data, shape));
    }}
  />
  <div class="bar row wrap">
    {#if isGridBoard(board)}
      <NumberField
        label="Rows"
        value={board.rows}
        least={1}
        most={MAX_SITES}
        onchange={(rows) => setGrid(board, { rows })}
      />
      <NumberField
        label="Columns"
        value={board.columns}
        least={1}
        most={MAX_SITES}
        onchange={(columns) => setGrid(board, { columns })}
      />
      {#if board.shape === 'square'}
        {@render tick('Dark squares only', board.darkOnly, (darkOnly) =>
          setGrid(board, { darkOnly }),
        )}
      {/if}
    {:else if board.shape === 'ring'}
      <NumberField
        label="Points"
        value={board.points}
        least={3}
        most={MAX_SITES}
        onchange={(points) => setRing(board, { points })}
      />
      {@render tick('Centre', board.centre, (centre) => setRing(board, { centre }))}
      {@render tick('Join all', board.joinAll, (joinAll) => setRing(board, { joinAll }))}
    {:else}
      <div class="row" role="group" aria-label="Start from">
        <span class="muted" aria-hidden="true">Start from</span>
        {#each QUICK_STARTS as { label, side, hasDiagonals } (label)}
          <button
            class="button"
            onclick={() =>
              onedit(() =>
                replaceBoard(data, { ...gridOfPoints(side, hasDiagonals), playOn: board.playOn }),
              )}
          >
            {label}
          </button>
        {/each}
      </div>
    {/if}
    {@render tick('Play on the lines', board.playOn === 'lines', (isOn) =>
      onedit(() => playOn(data, isOn ? 'lines' : 'points')),
    )}
  </div>
</div>

<style>
  .bar {
    gap: 6px 14px;
    white-space: nowrap;
  }
</style>
