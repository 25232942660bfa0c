<script lang="ts">
  import { abridge } from '../../../shared/core/text';
  import type { Export } from './export.svelte';

  const { job }: { job: Export } = $props();

  const { look } = $derived(job);
  const { looks = [], notations = {}, lines = [] } = $derived(job.chosen);

  type Count = 'generations' | 'firstMove' | 'lastMove';

  /** A blank field sets no limit. */
  function setCount(part: Count, input: HTMLInputElement): void {
    const typed = Math.round(input.valueAsNumber);
    job.change(part, Number.isNaN(typed) ? null : Math.max(1, typed));
  }

  /** Another line has other moves. */
  function setLine(id: string): void {
    job.change('line', id);
    job.change('firstMove', null);
    job.change('lastMove', null);
  }
</script>

{#snippet count(part: Count, name: string, blank: string)}
  {#if looks.includes(part)}
    <label class="named">
      {name}
      <input
        class="field"
        type="number"
        min="1"
        placeholder={blank}
        value={look[part]}
        oninput={({ currentTarget }) => setCount(part, currentTarget)}
      />
    </label>
  {/if}
{/snippet}

{#snippet tick(part: 'withWalk' | 'notes' | 'outcomes', name: string)}
  {#if looks.includes(part)}
    <label class="row">
      <input type="checkbox" bind:checked={() => look[part], (on) => job.change(part, on)} />{name}
    </label>
  {/if}
{/snippet}

{#if lines.length > 0}
  <label class="named">
    Line
    <select class="field" aria-label="Line" bind:value={() => look.line ?? lines[0].id, setLine}>
      {#each lines as { id, label } (id)}<option value={id}>{label}</option>{/each}
    </select>
  </label>
{/if}
{@render count('firstMove', 'From move', 'First')}
{@render count('lastMove', 'To move', 'Last')}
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
{@render count('generations', 'Generations', 'All')}
{#if looks.some( (part) => ['answers', 'certainOnly', 'withWalk', 'notes', 'outcomes'].includes(part) )}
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
    {@render tick('outcomes', 'Say who wins at each step')}
    {@render tick('withWalk', 'Show my line and bookmarks')}
    {@render tick('notes', 'Show my notes as callouts')}
  </div>
{/if}

<style>
  .row {
    padding: 2px 0;
  }
</style>
