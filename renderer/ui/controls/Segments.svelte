<script lang="ts" generics="Name extends string">
  interface Props {
    label: string;
    choices: Record<Name, string>;
    current: Name;
    onchoose: (name: Name) => void;
  }

  const { label, choices, current, onchoose }: Props = $props();

  const names = $derived(Object.keys(choices) as Name[]);
</script>

<!-- Chooses between a few parts of the window, each of which has its own tabs. -->
<nav class="cluster" aria-label={label}>
  {#each names as name (name)}
    <button aria-pressed={name === current} onclick={() => onchoose(name)}>{choices[name]}</button>
  {/each}
</nav>

<style>
  nav {
    padding: 2px;
    border-radius: 7px;
    background: var(--drawSoft);
  }

  button {
    flex: auto;
    height: 24px;
    padding: 0 var(--segmentPadding, 9px);
    border-radius: 5px;
    font-weight: 500;
    white-space: nowrap;
  }

  [aria-pressed='true'] {
    background: var(--paper);
    box-shadow: 0 1px 2px #0003;
  }
</style>
