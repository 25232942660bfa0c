<script lang="ts" generics="Name extends string">
  interface Props {
    label: string;
    tabs: Record<Name, string>;
    current: Name;
    /** What each one shows. */
    hints?: Record<Name, string>;
  }

  let { label, tabs, current = $bindable(), hints }: Props = $props();

  const names = $derived(Object.keys(tabs) as Name[]);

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
      tabindex={name === current ? 0 : -1}
      title={hints?.[name]}
      onclick={() => (current = name)}
      {onkeydown}
    >
      {tabs[name]}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
  }

  button {
    height: 34px;
    padding: 0 7px;
    font-weight: 500;
    white-space: nowrap;
    color: var(--muted);
  }

  button:hover {
    color: var(--ink);
  }

  button[aria-selected='true'] {
    color: var(--ink);
    box-shadow: inset 0 -2px var(--accent);
  }
</style>
