<script lang="ts" generics="Name extends string">
  interface Props {
    label: string;
    tabs: Record<Name, string>;
    current: Name;
    /** Those that wait in a menu, out of a newcomer's way. */
    more?: Name[];
  }

  let { label, tabs, current = $bindable(), more = [] }: Props = $props();

  const names = $derived((Object.keys(tabs) as Name[]).filter((name) => !more.includes(name)));
  const inMenu = $derived(more.includes(current));

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step === undefined) return;
    const index = (names.indexOf(current) + step + names.length) % names.length;
    current = names[index];
    event.currentTarget.parentElement?.querySelectorAll('button')[index].focus();
  }
</script>

<div role="tablist" aria-label={label}>
  {#each names as name (name)}
    <button
      role="tab"
      aria-selected={name === current}
      tabindex={name === (inMenu ? names[0] : current) ? 0 : -1}
      onclick={() => (current = name)}
      {onkeydown}
    >
      {tabs[name]}
    </button>
  {/each}
</div>
{#if more.length > 0}
  <select
    aria-label="More {label.toLowerCase()}"
    class={{ chosen: inMenu }}
    bind:value={() => (inMenu ? current : ''), (name) => (current = name as Name)}
  >
    <option value="" disabled>More</option>
    {#each more as name (name)}<option value={name}>{tabs[name]}</option>{/each}
  </select>
{/if}

<style>
  div {
    display: flex;
    flex: none;
  }

  button,
  select {
    height: 34px;
    padding: 0 7px;
    font-weight: 500;
    white-space: nowrap;
    color: var(--muted);
  }

  select {
    padding: 0 0 0 2px;
    border: 0;
    background: var(--paper);
    cursor: pointer;
  }

  button:hover {
    color: var(--ink);
  }

  button[aria-selected='true'],
  .chosen {
    color: var(--ink);
    box-shadow: inset 0 -2px var(--accent);
  }
</style>
