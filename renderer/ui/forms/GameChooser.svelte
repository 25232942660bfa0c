<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Rules } from '../../../shared/core/options';
  import type { Listing } from '../../../shared/graph/model/definition';
  import RulesForm from './RulesForm.svelte';

  interface Props {
    listing: Listing | undefined;
    preset: string | null;
    rules: Rules;
    /** The last rules that were not refused, if these were. */
    accepted: Rules | undefined;
    /** Whether their game is between Left and Right, if that is known. */
    partizan: boolean | undefined;
    onchange: (change: { preset?: string; rules: Rules }) => void;
    /** The menu of games. */
    children: Snippet;
  }

  const { listing, preset, rules, accepted, partizan, onchange, children }: Props = $props();

  const variants = $derived(listing?.presets.filter(({ variant }) => variant) ?? []);
  const current = $derived(listing?.presets.find(({ name }) => name === preset));
</script>

<div>{@render children()}</div>
{#if listing}
  <p class="muted small">{listing.about}</p>
  <ul aria-label="Presets">
    {#each listing.presets.filter(({ variant }) => !variant) as { name, title, about } (name)}
      <li>
        <button
          class="item"
          aria-current={preset === name}
          title={about}
          onclick={() => onchange({ preset: name, rules: {} })}
        >
          {title}
        </button>
      </li>
    {/each}
  </ul>
  {#if variants.length > 0}
    <select
      class="field variants"
      aria-label="Other variants"
      bind:value={
        () => (current?.variant ? current.name : ''),
        (name) => onchange({ preset: name, rules: {} })
      }
    >
      <option value="" disabled>Other variants…</option>
      {#each variants as { name, title, about } (name)}<option value={name} title={about}>
          {title}
        </option>{/each}
    </select>
  {/if}
  <p class="muted small preset" aria-live="polite">
    {#if current?.variant}These rules are known as <strong>{current.title}</strong>.{/if}
    {current?.about ?? 'Custom rules, as set below.'}
  </p>
  <RulesForm
    fields={listing.options}
    questions={listing.questions}
    {rules}
    {accepted}
    {partizan}
    onchange={(changed) => onchange({ rules: changed })}
  />
{/if}

<style>
  div {
    margin: 0 4px 3px;
  }

  .variants {
    width: calc(100% - 8px);
    margin: 3px 4px 0;
    padding-left: 1px;
  }

  p {
    padding: 1px 8px 5px;
    line-height: 1.3;
  }

  .preset {
    min-height: 56px;
    padding-top: 4px;
  }

  .item {
    padding-block: 3px;
  }
</style>
