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

  const usual = $derived(listing?.presets.filter(({ variant }) => !variant) ?? []);
  const variants = $derived(listing?.presets.filter(({ variant }) => variant) ?? []);
  const current = $derived(listing?.presets.find(({ name }) => name === preset));
  /** With one preset and no option, there is nothing else to choose. */
  const hasVariants = $derived(
    listing !== undefined && listing.presets.length > (listing.options.length > 0 ? 0 : 1),
  );

  /** Symmetry is a way to count positions, and no part of a variant, so it stays as it is. */
  function chooseVariant(name: string): void {
    onchange({ preset: name, rules: rules.symmetry === true ? { symmetry: true } : {} });
  }
</script>

{#snippet options(presets: Listing['presets'])}
  {#each presets as { name, title, about } (name)}
    <option value={name} title={about}>{title}</option>
  {/each}
{/snippet}

<div>{@render children()}</div>
{#if listing}
  {#if listing.about}<p class="muted small">{listing.about}</p>{/if}
  {#if hasVariants}
    <label class="stack">
      <strong>Variant</strong>
      <select
        class="field"
        aria-label="Variant"
        bind:value={() => current?.name ?? '', chooseVariant}
      >
        {#if !current}<option value="" disabled>Custom</option>{/if}
        {@render options(usual)}
        {#if variants.length > 0}
          <optgroup label="Other variants">{@render options(variants)}</optgroup>
        {/if}
      </select>
    </label>
    <p class="muted small preset" aria-live="polite">
      {#if current?.variant}These rules are known as <strong>{current.title}</strong>.{/if}
      {current?.about ?? 'Custom rules, as set below.'}
    </p>
  {/if}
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

  label {
    gap: 4px;
    margin: 8px 8px 0;
  }

  select {
    padding-left: 3px;
  }

  p {
    padding: 4px 8px 6px;
  }

  /* Room for three lines, so that the form seldom moves under the pointer. */
  .preset {
    min-height: 68px;
  }
</style>
