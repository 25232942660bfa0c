<script lang="ts">
  import { HEADING_HEIGHT } from '../../shared/view/layout-tree';
  import type { Heading } from '../../shared/view/types';
  import type { Camera } from './camera.svelte';

  const FULL_WIDTH = 92;
  const LEAST_WIDTH = 20;

  const { headings, camera }: { headings: Heading[]; camera: Camera } = $props();

  const pitch = $derived(
    headings.length > 1 ? (headings[1].x - headings[0].x) * camera.zoom : Infinity,
  );
  const every = $derived(Math.max(1, Math.ceil(LEAST_WIDTH / pitch)));
</script>

{#if headings.length > 0}
  <ol
    aria-label="Generations"
    style:top="{Math.max(0, camera.toScreen(headings[0]).y - HEADING_HEIGHT / 2)}px"
    style:height="{HEADING_HEIGHT}px"
  >
    {#each headings as heading, index (index)}
      {#if index % every === 0}
        <li style:left="{camera.toScreen(heading).x}px">
          <strong>{pitch < FULL_WIDTH ? index + 1 : heading.text}</strong>
          <span class="muted small">
            {pitch < FULL_WIDTH ? /^[A-Z]/.exec(heading.note)?.[0] : heading.note}
          </span>
        </li>
      {/if}
    {/each}
  </ol>
{/if}

<style>
  ol {
    position: absolute;
    inset-inline: 0;
    border-bottom: 1px solid var(--border);
    background: var(--paper);
    pointer-events: none;
  }

  li {
    position: absolute;
    top: 3px;
    display: grid;
    line-height: 1.2;
    text-align: center;
    white-space: nowrap;
    transform: translateX(-50%);
  }

  strong {
    font-weight: 600;
  }
</style>
