<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { LIMITS } from '../../../../../shared/core/limits';
  import IconButton from '../../../../ui/controls/IconButton.svelte';
  import SideSelect from '../../../../ui/forms/SideSelect.svelte';
  import PlanExceptions from './PlanExceptions.svelte';
  import PlanResult from './PlanResult.svelte';
  import PlanSearch from './PlanSearch.svelte';
  import type { Explorer } from '../../state/explorer.svelte';

  const { explorer }: { explorer: Explorer } = $props();

  const { listing } = $derived(explorer);
  const { plan } = $derived(explorer.setup);
  const chosen = $derived(
    plan.preferences.flatMap(
      (name) => listing.preferences.find((each) => each.name === name) ?? [],
    ),
  );
  const names = $derived(chosen.map(({ name }) => name));

  const side = $derived(explorer.sideOrWinner(plan.side));
  const { winner } = $derived(explorer.overview.start);
  const isLost = $derived(winner !== null && winner !== side);

  // svelte-ignore state_referenced_locally
  const answer = explorer.watch('plan', () =>
    names.length > 0
      ? { plan: { ...plan, side, preferences: names }, limit: LIMITS.linePage }
      : null,
  );
  /** The plan that was last tried, if it does less than its side could against every reply. */
  const wanting = $derived.by(() => {
    const tried = answer.asked?.plan;
    const worst = answer.value?.worst;
    if (!tried || names.length === 0 || tried.mutual || isLost || tried.side !== side) return null;
    return (winner === null ? worst === 'loss' : worst !== 'win') ? tried : null;
  });

  function swap(index: number): void {
    plan.preferences = [
      ...names.slice(0, index),
      names[index + 1],
      names[index],
      ...names.slice(index + 2),
    ];
  }
</script>

<div class="columns">
  <section class="stack" aria-label="The plan">
    <h2>Test a rule of thumb</h2>
    <p class="muted">
      Put preferences in order. Each decides among the moves that those above it leave tied. Any tie
      that remains is tried every way.
    </p>
    <SideSelect
      label="Played by"
      sides={explorer.overview.sides}
      bind:side={() => side, (chosen) => (plan.side = chosen)}
    />
    <label class="row">
      <input type="checkbox" bind:checked={plan.mutual} />The opponent follows it too
    </label>
    <ol class="stack" aria-label="Preferences in use">
      {#each chosen as { name, label }, index (name)}
        <li class="row card">
          <strong>{index + 1}</strong>
          <span class="grow">{label}</span>
          <IconButton
            icon={ArrowUp}
            label="Move up"
            disabled={index === 0}
            onclick={() => swap(index - 1)}
          />
          <IconButton
            icon={ArrowDown}
            label="Move down"
            disabled={index === chosen.length - 1}
            onclick={() => swap(index)}
          />
          <IconButton
            icon={X}
            label="Remove"
            once
            onclick={() => (plan.preferences = names.filter((each) => each !== name))}
          />
        </li>
      {/each}
    </ol>
    {#if listing.preferences.length > 1 && !isLost}<PlanSearch {explorer} {side} />{/if}
    <ul aria-label="Preferences to add">
      {#each listing.preferences.filter(({ name }) => !names.includes(name)) as { name, label } (name)}
        <li>
          <button class="item" onclick={() => (plan.preferences = [...names, name])}>
            <span class="row link"><Plus size={14} /><span class="grow">{label}</span></span>
          </button>
        </li>
      {/each}
    </ul>
  </section>

  <section class="stack" aria-label="The plan’s result" aria-live="polite">
    {#if listing.preferences.length === 0}
      <p class="card muted">{listing.title} has no preferences to build a plan from.</p>
    {:else if names.length === 0}
      <p class="card muted">Add a preference, and the plan is tried against every reply.</p>
    {:else if answer.refusal !== undefined}
      <p class="error">{answer.refusal}</p>
    {:else if answer.value && answer.asked}
      <PlanResult
        {explorer}
        plan={answer.asked.plan}
        words={chosen.map(({ label }) => label.toLowerCase()).join('; then ')}
        report={answer.value}
      />
    {/if}
  </section>
</div>
{#if wanting}<PlanExceptions
    {explorer}
    side={wanting.side}
    preferences={wanting.preferences}
  />{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(290px, 1fr));
    align-items: start;
    gap: 22px;
  }

  ol {
    gap: 4px;
  }

  li.card {
    gap: 0;
    padding: 2px 2px 2px 10px;
  }

  li strong {
    margin-right: 8px;
  }
</style>
