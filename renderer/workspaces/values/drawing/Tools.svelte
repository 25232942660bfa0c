<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Move from '@lucide/svelte/icons/move';
  import Scissors from '@lucide/svelte/icons/scissors';
  import { edgeShapes } from '../../../../shared/figure/pictures/hackenbush';
  import { stepsThrough } from '../../../../shared/figure/shapes';
  import { getStudy } from '../../../study/context';
  import { getEnvironment } from '../../../ui/context.svelte';
  import UndoButtons from '../../../ui/controls/UndoButtons.svelte';
  import Shapes from '../../../ui/figures/Shapes.svelte';
  import type { Tool } from '../state/drawing-editor.svelte';

  const SAMPLE = stepsThrough([
    { x: 2, y: 5 },
    { x: 21, y: 5 },
  ]);
  const PENS = [
    ['L', 'Left'],
    ['R', 'Right'],
    ['G', 'Either'],
  ] as const;
  const OTHERS = [
    ['move', 'Move', Move],
    ['erase', 'Delete', Eraser],
    ['play', 'Play', Scissors],
  ] as const;
  const DRAW = 'Drag out an edge, or drag away and back for a loop. Choose an edge to recolour it.';
  const HINTS: Record<Tool, string> = {
    L: `Blue edges are Left’s. ${DRAW}`,
    R: `Orange edges are Right’s. ${DRAW}`,
    G: `Either player may cut green. ${DRAW}`,
    move: 'Drag a vertex. Drop it on another, or on the ground, to join them.',
    erase: 'Choose an edge to delete it.',
    play: 'Choose an edge to cut it. The drawing comes back whole when you pick another tool.',
  };

  const { settings } = getEnvironment();
  const { sums } = getStudy();
  const editor = sums.drawing;
</script>

<div class="row wrap" role="group" aria-label="Tools">
  {#each PENS as [colour, name] (colour)}
    <button
      class="button"
      aria-pressed={editor.tool === colour}
      onclick={() => (editor.tool = colour)}
    >
      <svg width="22" height="10" aria-hidden="true">
        <Shapes shapes={edgeShapes(SAMPLE, colour, 3.6, settings.palette)} />
      </svg>{name}
    </button>
  {/each}
  {#each OTHERS as [tool, name, Icon] (tool)}
    <button class="button" aria-pressed={editor.tool === tool} onclick={() => (editor.tool = tool)}>
      <Icon size={15} />{name}
    </button>
  {/each}
  <span class="grow"></span>
  <UndoButtons history={editor} />
  <button class="button" onclick={() => editor.write('')}>Clear</button>
</div>
<p class="muted small">{HINTS[editor.tool]}</p>

<style>
  div {
    padding: 8px 12px 2px;
  }

  p {
    padding: 2px 14px;
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accentSoft);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
</style>
