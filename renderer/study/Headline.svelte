<script lang="ts">
  import PanelLeft from '@lucide/svelte/icons/panel-left';
  import PanelRight from '@lucide/svelte/icons/panel-right';
  import type { Snippet } from 'svelte';
  import { HIDINGS } from '../core/hiding';
  import { getEnvironment } from '../ui/context.svelte';
  import IconButton from '../ui/controls/IconButton.svelte';
  import PublishButtons from './PublishButtons.svelte';
  import Spoiler from './Spoiler.svelte';

  interface Props {
    text: string;
    /** It stands in for a verdict that is hidden. */
    title?: string;
    hasPanel?: boolean;
    /** The rules in words. */
    children: Snippet;
  }

  const { text, title, hasPanel = true, children }: Props = $props();

  const { settings } = getEnvironment();
</script>

<header>
  <IconButton icon={PanelLeft} command="rulesPanel" pressed={settings.rulesPanel} />
  <h2 aria-live="polite">
    <Spoiler>{text}{#snippet instead(hiding)}{title ?? HIDINGS[hiding].headline}{/snippet}</Spoiler>
  </h2>
  <PublishButtons reports />
  {#if hasPanel}<IconButton
      icon={PanelRight}
      command="positionPanel"
      pressed={settings.positionPanel}
    />{/if}
  <p class="muted small">{@render children()}</p>
</header>

<style>
  header {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto auto;
    align-items: center;
    column-gap: 6px;
    padding: 9px 6px 0;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 17px;
    line-height: 1.2;
    letter-spacing: -0.01em;
  }

  p {
    grid-column: 2 / -1;
  }
</style>
