<script lang="ts">
  import Modal from '../ui/controls/Modal.svelte';
  import type { Application } from './application.svelte';
  import { findEntries, paletteEntries, type PaletteEntry } from './palette';

  const { application, onclose }: { application: Application; onclose: () => void } = $props();

  const entries = $derived(paletteEntries(application));
  let sought = $state('');
  const found = $derived(findEntries(entries, sought));
  let current = $state(0);

  function choose(entry: PaletteEntry | undefined): void {
    if (!entry) return;
    onclose();
    entry.run();
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.isComposing) return;
    if (event.key === 'Enter') choose(found.at(current));
    else if (step === undefined) return;
    else if (found.length > 0) current = (current + step + found.length) % found.length;
    event.preventDefault();
  }
</script>

<Modal title="Find anything" width={680} {onclose}>
  <input
    class="field"
    role="combobox"
    aria-label="A view, an action, a game or a term"
    aria-expanded={found.length > 0}
    aria-controls="palette"
    aria-activedescendant={found.length > 0 ? `palette-${current}` : undefined}
    placeholder="A view, an action, a game or a term"
    autocomplete="off"
    data-focused
    bind:value={sought}
    oninput={() => (current = 0)}
    {onkeydown}
  />
  <div class="results">
    <ul
      id="palette"
      role="listbox"
      aria-label="What was found"
      tabindex="-1"
      hidden={found.length === 0}
    >
      {#each found as entry, index (entry)}
        <!-- svelte-ignore a11y_click_events_have_key_events -->
        <li
          id="palette-{index}"
          class="item pickable"
          role="option"
          aria-selected={index === current}
          onclick={() => choose(entry)}
          {@attach (row) => void (index === current && row.scrollIntoView({ block: 'nearest' }))}
        >
          <span class="row">
            <strong class="grow">{entry.name}</strong>
            <span class="muted small">{entry.kind}</span>
          </span>
          <span class="muted small">{entry.about}</span>
        </li>
      {/each}
    </ul>
    {#if found.length === 0}<p class="muted" role="status">Nothing is called “{sought}”.</p>{/if}
  </div>
</Modal>

<style>
  input {
    width: 100%;
    height: 34px;
    font-size: 15px;
  }

  .results {
    height: min(460px, 100vh - 190px);
    margin-top: 8px;
  }

  ul {
    height: 100%;
    overflow-y: auto;
  }
</style>
