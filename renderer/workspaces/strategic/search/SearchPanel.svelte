<script lang="ts">
  import type { TreeOverview } from '../../../../shared/strategic/results';
  import type { TreeSlice } from '../../../../shared/strategic/views/tree/slice';
  import { SEARCH_TABS } from '../../../../shared/study/views';
  import { getStudy } from '../../../study/context';
  import Tabs from '../../../ui/controls/Tabs.svelte';
  import { tabsOf } from '../../../ui/views';
  import Fooled from './Fooled.svelte';
  import Method from './Method.svelte';
  import TreeInput from './TreeInput.svelte';

  const { overview, slice }: { overview: TreeOverview; slice: TreeSlice | undefined } = $props();

  const { trees } = getStudy();
  const { state } = trees;

  /** A tree may be pasted anywhere in the pane, except into a field. */
  function onpaste({ target, clipboardData }: ClipboardEvent): void {
    const text = clipboardData?.getData('text/plain') ?? '';
    const isTaken =
      target instanceof Element && target.closest('input, textarea, [contenteditable], dialog');
    if (isTaken || text.trim() === '') return;
    state.searchTab = 'input';
    void trees.typed.useText(text);
  }
</script>

<svelte:document {onpaste} />

<aside class="beside" aria-label="The search">
  <div class="tabs">
    <Tabs label="Parts of the search" {...tabsOf(SEARCH_TABS)} bind:current={state.searchTab} />
  </div>
  <div class="body stack" role="tabpanel" aria-label={SEARCH_TABS[state.searchTab].label}>
    {#if state.searchTab === 'input'}
      <TreeInput />
    {:else if state.searchTab === 'depth'}
      <Fooled />
    {:else}
      <Method {overview} {slice} />
    {/if}
  </div>
</aside>

<style>
  aside {
    width: clamp(336px, 22vw, 420px);
  }

  .tabs {
    padding: 6px 4px 0;
    border-bottom: 1px solid var(--border);
  }

  .body {
    padding: 10px 12px;
    overflow-y: auto;
  }
</style>
