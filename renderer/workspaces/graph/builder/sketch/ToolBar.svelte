<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Move from '@lucide/svelte/icons/move';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Scissors from '@lucide/svelte/icons/scissors';
  import Tag from '@lucide/svelte/icons/tag';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { BoardGameData } from '../../../../../shared/board/schema';
  import { abridge } from '../../../../../shared/core/text';
  import type { BoardLayout } from '../../../../../shared/figure/pictures/board/layout';
  import PieceIcon from './PieceIcon.svelte';
  import { toolsFor, type Tool } from './tools';

  const LOOKS = {
    eraser: { label: 'Eraser', icon: Eraser },
    cut: { label: 'Cut out', icon: Scissors },
    draw: { label: 'Draw', icon: Pencil },
    move: { label: 'Move', icon: Move },
    rename: { label: 'Rename', icon: Tag },
    delete: { label: 'Delete', icon: Trash },
  };

  interface Props {
    data: BoardGameData;
    layout: BoardLayout;
    current: Tool;
    onchoose: (tool: Tool) => void;
  }

  const { data, layout, current, onchoose }: Props = $props();
</script>

<div class="row wrap" role="group" aria-label="Tools">
  {#each toolsFor(data) as tool (tool)}
    <button
      class={['row', { last: tool === 'eraser' }]}
      aria-pressed={tool === current}
      onclick={() => onchoose(tool)}
    >
      {#if tool === 'A' || tool === 'B'}
        <PieceIcon owner={data.shared ? null : tool === 'A' ? 0 : 1} {layout} />
        {data.shared ? 'Piece' : `${tool}’s ${abridge(data.sides[tool].piece ?? 'piece', 12)}`}
      {:else if tool !== 'pick'}
        {const { label, icon: Icon } = $derived(LOOKS[tool])}
        <Icon size={15} />
        {label}
      {/if}
    </button>
  {/each}
</div>

<style>
  div {
    gap: 2px;
  }

  button {
    gap: 4px;
    height: 30px;
    padding: 0 7px;
    border-radius: 6px;
    font-weight: 500;
    white-space: nowrap;
  }

  button:hover {
    background: var(--drawSoft);
  }

  button[aria-pressed='true'] {
    background: var(--accentSoft);
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }

  /* The tools for pieces stand apart from those for the board. */
  .last {
    margin-right: 16px;
  }
</style>
