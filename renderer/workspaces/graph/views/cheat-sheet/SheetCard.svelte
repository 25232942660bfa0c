<script lang="ts">
  import { moveTitle } from '../../../../../shared/figure/pictures/move';
  import { suitsNode } from '../../../../../shared/figure/node-picture';
  import { drawPicture } from '../../../../../shared/figure/pictures';
  import type { CheatSheet, SheetEntry } from '../../../../../shared/graph/answers';
  import { positionKey } from '../../../../../shared/graph/drawing/drawing';
  import { getEnvironment } from '../../../../ui/context.svelte';
  import Shapes from '../../../../ui/figures/Shapes.svelte';
  import type { Explorer } from '../../state/explorer.svelte';

  const { explorer, sheet, name }: { explorer: Explorer; sheet: CheatSheet; name: string } =
    $props();

  const { settings } = getEnvironment();

  /** A cell is wide enough for the longest position to stay on one line, within reason. */
  const letters = $derived(Math.max(...sheet.entries.map(({ solved }) => solved.position.length)));

  /** Walks to it along a line on which the sheet is kept to. */
  async function visit({ way: { positions, side, before } }: SheetEntry): Promise<void> {
    const steps = await explorer.ask('review', { line: { positions, side } });
    if (steps)
      explorer.walk.jump(
        steps.map(({ solved }) => solved),
        before,
      );
  }
</script>

<ol
  aria-label={name}
  style:--text="min({letters + 1}ch, 240px)"
  class={{ few: sheet.entries.length <= 9 }}
>
  {#each sheet.entries as entry, index (entry.solved.position)}
    {const { solved, picture, move } = $derived(entry)}
    <li>
      <button
        aria-current={positionKey(solved) === positionKey(explorer.walk.chosen)}
        onclick={() => visit(entry)}
      >
        <span class="number muted small" aria-hidden="true">{index + 1}</span>
        {#if suitsNode(picture)}
          {const drawn = $derived(
            drawPicture({ ...picture, nextMove: move.gestures.at(0) }, 'small', settings.palette),
          )}
          <svg aria-hidden="true" viewBox="0 0 {drawn.width} {drawn.height}">
            <Shapes shapes={drawn.shapes} />
          </svg>
        {/if}
        <span>{solved.position}</span>
        <strong>{moveTitle(move)}</strong>
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(132px, var(--text)), 1fr));
    gap: 6px;
  }

  .few {
    grid-template-columns: repeat(auto-fill, minmax(max(200px, var(--text)), 1fr));
    font-size: 14px;
  }

  button {
    position: relative;
    display: grid;
    align-content: start;
    width: 100%;
    height: 100%;
    padding: 10px 6px 6px;
    border: 1px solid var(--drawLine);
    border-radius: 8px;
    overflow-wrap: anywhere;
  }

  button:hover {
    border-color: var(--ink);
  }

  [aria-current='true'] {
    border-color: var(--accent);
    background: var(--accentSoft);
  }

  svg {
    width: 100%;
    max-height: 90px;
    margin-bottom: 3px;
  }

  .number {
    position: absolute;
    inset: 0 auto auto 5px;
  }
</style>
