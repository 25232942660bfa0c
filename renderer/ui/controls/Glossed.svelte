<script lang="ts">
  import { markTerms } from '../../../shared/lessons/glossary';
  import { getEnvironment } from '../context.svelte';

  const { text }: { text: string } = $props();

  const { settings } = getEnvironment();

  function lookUp(event: MouseEvent, name: string): void {
    event.preventDefault();
    settings.openGlossary(name);
  }
</script>

{#each markTerms(text) as { text: run, term }, index (index)}{#if term}<a
      href="#glossary"
      title={term.meaning}
      onclick={(event) => lookUp(event, term.name)}
    >
      {run}
    </a>{:else}{run}{/if}{/each}

<style>
  a {
    color: inherit;
    text-decoration: underline dotted var(--branch) 1px;
    text-underline-offset: 0.2em;
    cursor: help;
  }

  a:hover {
    text-decoration: underline solid var(--accent) 1px;
  }
</style>
