<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Rules } from '../../shared/core/options';
  import type { Listing } from '../../shared/graph/model/definition';
  import { getEnvironment } from './context.svelte';
  import RulesForm from './RulesForm.svelte';

  /** A longer form waits to be unfolded. */
  const MAX_SHOWN = 5;

  interface Props {
    listing: Listing | undefined;
    preset: string | null;
    rules: Rules;
    /** The last rules that were not refused, if these were. */
    accepted: Rules | undefined;
    onchange: (change: { preset?: string; rules: Rules }) => void;
    /** The menu of games. */
    children: Snippet;
  }

  const { listing, preset, rules, accepted, onchange, children }: Props = $props();

  const { settings } = getEnvironment();
</script>

<div>{@render children()}</div>
{#if listing}
  <p class="muted small">{listing.about}</p>
  <ul aria-label="Presets">
    {#each listing.presets as { name, title, about } (name)}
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
  <p class="muted small preset">
    {listing.presets.find(({ name }) => name === preset)?.about ?? 'Custom rules, as set below.'}
  </p>
  {#snippet form()}
    <RulesForm
      fields={listing.options}
      {rules}
      {accepted}
      onchange={(changed) => onchange({ rules: changed })}
    />
  {/snippet}
  {#if listing.options.length > MAX_SHOWN}
    <details bind:open={settings.allRules}>
      <summary class="link">Change the rules</summary>
      {@render form()}
    </details>
  {:else}
    {@render form()}
  {/if}
{/if}

<style>
  div {
    margin: 0 4px 3px;
  }

  details summary {
    padding: 4px 8px;
  }

  div :global(select) {
    width: 100%;
    font-weight: 600;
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
