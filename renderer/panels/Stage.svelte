<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import IconButton from '../controls/IconButton.svelte';
  import Tabs from '../controls/Tabs.svelte';
  import GraphPane from '../graph/GraphPane.svelte';
  import Legend from '../graph/Legend.svelte';
  import TreeOptions from '../graph/TreeOptions.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import { settings } from '../state/settings.svelte';
  import { leftOutOf } from '../../shared/view/painter';

  const { explorer }: { explorer: Explorer } = $props();

  const leftOut = $derived(explorer.painter && leftOutOf(explorer.painter.view));
</script>

<div class="bar row wrap">
  <Tabs label="Views" tabs={{ network: 'Network', tree: 'Tree' }} bind:current={settings.view} />
  <span class="grow"></span>
  {#if settings.view === 'network' && !explorer.overview.seated}
    <label
      class="row"
      title="Count the same hands with A to move and with B to move as two positions"
    >
      <input type="checkbox" bind:checked={settings.seated} />
      Tell A from B
    </label>
  {/if}
  <span class="zoom row">
    <IconButton icon={ZoomOut} command="zoomOut" />
    <IconButton icon={ZoomIn} command="zoomIn" />
    <IconButton icon={Maximize} command="fit" />
  </span>
</div>
{#if settings.view === 'tree'}
  <div class="options row wrap"><TreeOptions {explorer} /></div>
{/if}
{#if leftOut}<p class="left-out muted small">{leftOut}</p>{/if}
<GraphPane {explorer} />
<Legend features={explorer.features} colouring={explorer.colouring} />

<style>
  .bar {
    gap: 0 6px;
    padding: 0 6px;
    border-bottom: 1px solid var(--border);
  }

  .zoom {
    gap: 0;
  }

  .options {
    gap: 4px 10px;
    padding: 6px 14px;
    border-bottom: 1px solid var(--border);
  }

  .left-out {
    padding: 3px 14px;
    background: var(--surface);
  }
</style>
