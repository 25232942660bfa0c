<script lang="ts">
  import { search } from '../../shared/core/search';
  import { GLOSSARY } from '../../shared/lessons/glossary';
  import { getEnvironment } from '../ui/context.svelte';
  import Modal from '../ui/controls/Modal.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const { settings } = getEnvironment();

  let sought = $state('');
  const terms = $derived(
    search(GLOSSARY, sought, ({ name, meaning }) => ({ name, about: meaning })),
  );

  function reveal(entry: HTMLElement): void {
    requestAnimationFrame(() => {
      entry.scrollIntoView({ block: 'center' });
      entry.focus({ preventScroll: true });
    });
  }
</script>

<Modal title="Glossary" width={680} {onclose}>
  <input
    class="field"
    type="search"
    aria-label="Find a term"
    placeholder="Find a term"
    data-focused
    bind:value={sought}
  />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section aria-label="Terms" tabindex="0">
    <dl>
      {#each terms as { name, meaning } (name)}
        {const current = $derived(name === settings.term)}
        <div class={{ current }} tabindex="-1" {@attach current && reveal}>
          <dt>{name}</dt>
          <dd>{meaning}</dd>
        </div>
      {/each}
    </dl>
    {#if terms.length === 0}<p class="muted">No term mentions “{sought}”.</p>{/if}
  </section>
</Modal>

<style>
  input {
    width: 100%;
    margin-bottom: 8px;
  }

  section {
    height: min(560px, 100vh - 160px);
    overflow-y: auto;
  }

  div {
    display: grid;
    grid-template-columns: 140px 1fr;
    gap: 12px;
    padding: 6px 8px;
    border-radius: 6px;
    outline: none;
  }

  dt {
    font-weight: 600;
  }
</style>
