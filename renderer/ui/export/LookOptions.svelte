<script lang="ts">
  import { abridge } from '../../../shared/core/text';
  import type { Export } from './export.svelte';

  const { job }: { job: Export } = $props();

  const { look } = $derived(job);
  const { looks = [], notations = {} } = $derived(job.chosen);

  /** A blank field means every generation. */
  function setGenerations({
    currentTarget: input,
  }: Event & { currentTarget: HTMLInputElement }): void {
    const typed = Math.round(input.valueAsNumber);
    job.change('generations', Number.isNaN(typed) ? null : Math.max(1, typed));
  }
</script>

{#if looks.includes('notation') && Object.keys(notations).length > 1}
  <label class="named">
    Positions
    <select
      class="field"
      aria-label="Positions"
      bind:value={() => look.notation, (notation) => job.change('notation', notation)}
    >
      <option value={null}>As suits the figure</option>
      {#each Object.entries(notations) as [name, example] (name)}<option value={name}>
          Like {abridge(example, 30)}
        </option>{/each}
    </select>
  </label>
{/if}
{#if looks.includes('generations')}
  <label class="named">
    Generations
    <input
      class="field"
      type="number"
      min="1"
      placeholder="All"
      value={look.generations}
      oninput={setGenerations}
    />
  </label>
{/if}
{#if looks.some((part) => ['answers', 'certainOnly', 'withWalk'].includes(part))}
  <div>
    {#if looks.includes('answers')}
      <label class="row">
        <input
          type="checkbox"
          bind:checked={() => !look.answers, (on) => job.change('answers', !on)}
        />Hide the answers
      </label>
    {/if}
    {#if looks.includes('certainOnly')}
      <label
        class="row"
        title="A win is certain if it comes whatever anyone plays. The rest are left undecided."
      >
        <input
          type="checkbox"
          disabled={!look.answers}
          bind:checked={() => look.certainOnly, (on) => job.change('certainOnly', on)}
        />Colour only the certain wins
      </label>
    {/if}
    {#if looks.includes('withWalk')}
      <label class="row">
        <input
          type="checkbox"
          bind:checked={() => look.withWalk, (on) => job.change('withWalk', on)}
        />Show my line and bookmarks
      </label>
    {/if}
  </div>
{/if}

<style>
  .row {
    padding: 2px 0;
  }
</style>
