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
  <div class="row">
    {#if !settings.rulesPanel}<IconButton icon={PanelLeft} command="rulesPanel" />{/if}
    <h2 class="grow" aria-live="polite">
      <Spoiler>
        {text}{#snippet instead(hiding)}{title ?? HIDINGS[hiding].headline}{/snippet}
      </Spoiler>
    </h2>
    <PublishButtons reports />
    {#if hasPanel && !settings.positionPanel}<IconButton
        icon={PanelRight}
        command="positionPanel"
      />{/if}
  </div>
  <p class="muted small">{@render children()}</p>
</header>

<style>
  header {
    padding: 9px 10px 0 15px;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 18px;
    line-height: 1.2;
    letter-spacing: -0.01em;
  }
</style>
