<script lang="ts">
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import { isOwn } from '../../../../shared/graph/model/move-graph';
  import { editor } from '../../values/state/drawing-editor.svelte';
  import RulesEditor from '../editor/RulesEditor.svelte';
  import { runCommand, shortcutOf } from '../../../shell/commands';
  import type { Explorer } from '../state/explorer.svelte';
  import { library } from '../state/workspace.svelte';
  import { rulesDesk } from '../state/rules-editor.svelte';
  import { settings } from '../../../core/settings.svelte';
  import { sums } from '../../values/state/workspace.svelte';
  import GameChooser from '../../../ui/GameChooser.svelte';
  import RulesForm from '../../../ui/RulesForm.svelte';

  const { explorer }: { explorer: Explorer } = $props();

  const { overview } = $derived(explorer);
  const { shown: editing } = $derived(rulesDesk.state);
  const listing = $derived(editing ? library.listing('script') : explorer.listing);

  function draw(picture: string): void {
    editor.write(picture);
    [settings.workspace, sums.state.tab] = ['sums', 'hackenbush'];
  }
</script>

{#snippet menu()}
  <button
    class="button game"
    title="Choose a game ({shortcutOf('library')})"
    onclick={() => runCommand('library')}
  >
    <span class="grow">{listing.title}</span><span class="row link small">
      <LayoutGrid size={14} />Change
    </span>
  </button>
{/snippet}

{#if editing || isOwn(overview)}
  <div class="own stack">
    {@render menu()}
    {#if editing}
      <RulesEditor {listing} />
    {:else}
      <strong>{overview.rules.name}</strong>
      <p class="muted small">
        {listing.about} To start elsewhere, choose or find a position, and press the flag beside it.
      </p>
      <button class="button" onclick={() => runCommand('open')}>Open another file…</button>
    {/if}
    {#if listing === explorer.listing}
      <RulesForm
        fields={listing.options}
        rules={overview.rules}
        onchange={(rules) => library.open({ ...explorer.choice, rules })}
      />
    {/if}
  </div>
{:else}
  <GameChooser
    {listing}
    preset={overview.preset}
    rules={library.draft}
    accepted={library.refusal === null ? undefined : overview.rules}
    onchange={(change) => library.open({ game: listing.name, ...change })}
  >
    {@render menu()}
  </GameChooser>
  {#if typeof overview.rules.picture === 'string'}
    <button class="button draw" onclick={() => draw(String(overview.rules.picture))}>
      Edit the drawing
    </button>
  {/if}
{/if}

<style>
  .draw {
    margin: 8px;
  }

  .own {
    gap: 6px;
    min-height: 100%;
    padding: 0 4px;
    overflow-wrap: anywhere;
  }

  .game {
    width: 100%;
    height: auto;
    min-height: 30px;
    padding: 3px 8px;
    font-weight: 600;
    line-height: 1.2;
    text-align: left;
    white-space: normal;
  }

  .game .row {
    gap: 4px;
  }

  .own :global(fieldset) {
    margin: 0;
    padding-top: 2px;
  }
</style>
