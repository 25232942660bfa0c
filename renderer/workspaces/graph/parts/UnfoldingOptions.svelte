<script lang="ts">
  import { positionKey } from '../../../../shared/graph/drawing/drawing';
  import { getEnvironment } from '../../../ui/context.svelte';
  import UnfoldControls from '../../../ui/controls/UnfoldControls.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import { unfoldTo } from '../state/navigation';
  import { EVERY_GENERATION, type Unfolding } from '../state/unfolding.svelte';

  interface Props {
    explorer: Explorer;
    unfolding: Unfolding;
    /** Whether it is drawn as a tree, and so can be unfolded and arranged. */
    drawn: boolean;
  }

  const { explorer, unfolding, drawn }: Props = $props();

  const { onScreen } = getEnvironment();

  const { setup, walk } = $derived(explorer);
  const direction = $derived(explorer.painter?.view.downward ? 'down' : 'right');
  const rootedHere = $derived(positionKey(unfolding.root) === positionKey(walk.chosen));

  function unfoldAll(): void {
    unfoldTo(explorer, unfolding, EVERY_GENERATION);
    onScreen.camera?.fit();
  }
</script>

{#if drawn}
  <UnfoldControls
    generations={explorer.painter?.view.kind === 'tree' ? explorer.painter.view.generations : 1}
    onunfold={(generations) => unfoldTo(explorer, unfolding, generations)}
    onunfoldAll={unfoldAll}
  />
  <select
    class="field"
    aria-label="Arrangement"
    bind:value={() => setup.layout ?? direction, (layout) => (setup.layout = layout)}
  >
    <option value="right">Left to right</option>
    <option value="down">Top down</option>
    <option value="sheet">Spreadsheet</option>
  </select>
{/if}
{#if !rootedHere || unfolding.rootStep === 0}
  <button
    class="button"
    title="Start from the chosen position"
    disabled={rootedHere}
    onclick={() => unfolding.rootAt(walk.chosen)}
  >
    Root here
  </button>
{/if}
{#if unfolding.rootStep > 0}
  <button class="button" onclick={() => unfolding.rootAt(null)}>Whole tree</button>
{/if}
