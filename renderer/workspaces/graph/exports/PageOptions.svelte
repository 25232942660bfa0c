<!-- The export dialog's choices for a page to play. -->
<script lang="ts">
  import { abridge, pluralise } from '../../../../shared/core/text';
  import { mayUseSymmetry } from '../../../../shared/graph/model/definition';
  import { needsLoading } from '../../../../shared/graph/model/move-graph';
  import { MAX_DEPTH } from '../../../../shared/search/settings';
  import Choices from '../../../ui/controls/Choices.svelte';
  import NumberField from '../../../ui/forms/NumberField.svelte';
  import type { GraphWorkspace } from '../state/workspace.svelte';
  import type { PageExport } from './page.svelte';

  const USUAL_DEPTH = 4;

  const { page, games }: { page: PageExport; games: GraphWorkspace } = $props();

  const { explorer, oversize, depth, notes } = $derived(page);
  const { game, overview, walk, inspection } = $derived(explorer);
  const chosen = $derived(abridge((inspection?.asPlayed ?? walk.chosen).label, 20));

  function reach(extent: 'end' | 'depth'): void {
    const fitting = oversize ? Math.max(1, oversize.deepest) : USUAL_DEPTH;
    page.depth = extent === 'end' ? null : fitting;
  }

  function useSymmetry(): void {
    void games.open({ ...game, rules: { ...game.rules, symmetry: true } });
  }
</script>

{#if needsLoading(overview)}
  <p class="muted small">The page cannot put your rules into words, so state them above.</p>
{/if}
<Choices
  label="It begins"
  choices={{ start: 'At the start', chosen: `At the chosen position, ${chosen}` }}
  bind:current={page.begins}
/>
<Choices
  label="It reaches"
  choices={{ end: 'To the end', depth: 'To a depth' }}
  across={2}
  bind:current={() => (depth === null ? 'end' : 'depth'), reach}
/>
{#if depth !== null}
  <NumberField
    label="Moves deep"
    value={depth}
    least={1}
    most={MAX_DEPTH}
    onchange={(typed) => (page.depth = typed)}
  />
{/if}
{#if notes.length > 0}
  <label class="row">
    <input type="checkbox" bind:checked={page.withNotes} />My notes and bookmarks
  </label>
{/if}
{#if oversize}
  <fieldset class="stack">
    <legend>To make it fit</legend>
    {#if oversize.deepest > 0}
      <button class="button" onclick={() => reach('depth')}>
        Take the first {pluralise(oversize.deepest, 'move')}
      </button>
    {/if}
    {#if mayUseSymmetry(explorer.listing, overview.rules)}
      <button class="button" disabled={games.solving !== null} onclick={useSymmetry}>
        Solve it with symmetry
      </button>
    {/if}
    <p class="muted small">Or choose a later position in the window, and begin there.</p>
  </fieldset>
{/if}
