<!-- Holds what could give away an answer, and shows it only while the study hides none. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ViewListing } from '../../shared/core/view-listing';
  import { hides, HIDINGS, type Hiding } from '../core/hiding';
  import { getStudy } from './context';

  interface Props {
    children: Snippet;
    /** The listing of the view or panel inside, which may allow it to be seen. */
    of?: Partial<ViewListing>;
    /** What stands in for it. */
    instead?: Snippet<[Hiding]>;
    /** Whether, failing that, a few words say why it is gone. */
    explained?: boolean;
  }

  const { children, of, instead, explained = false }: Props = $props();

  const study = getStudy();
  const hiding = $derived(hides(study.hiding, of) ? study.hiding : null);
</script>

{#if hiding === null}
  {@render children()}
{:else if instead}
  {@render instead(hiding)}
{:else if explained}
  <p class="muted">
    {HIDINGS[hiding].panel}
    {#if hiding === 'hintsOff'}
      <button class="link" onclick={() => (study.games.terms.hints = true)}>Turn hints on</button>
    {/if}
  </p>
{/if}

<style>
  p {
    max-width: 300px;
    margin: auto;
    padding: 24px 8px;
    text-align: center;
  }
</style>
