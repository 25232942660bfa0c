<!-- The controls that take an answer, and what is said of it. They stand in a stack. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { isSearchForm } from '../../shared/lessons/lesson';
  import ExpressionReadings from '../ui/forms/ExpressionReadings.svelte';
  import type { Attempt } from './attempt.svelte';
  import SearchEntries from './SearchEntries.svelte';

  interface Props {
    attempt: Attempt;
    /** The list of moves, where it stands nowhere else. */
    moves?: Snippet;
    /** More links, for as long as the question is open. */
    links?: Snippet;
  }

  const { attempt, moves, links }: Props = $props();

  /** More choices than this are picked from a list. */
  const MAX_BUTTONS = 10;

  const { question, search, result, ambiguity } = $derived(attempt);
  const { form } = $derived(question);
  /** A mark that the student comes back to is no news. */
  const earlier = untrack(() => result);

  function submitRewritten(expression: string): void {
    attempt.typed = expression;
    void attempt.submit(expression);
  }

  /** The control that gave the answer may have gone, and the focus with it. */
  function present(mark: HTMLElement): void {
    mark.scrollIntoView({ block: 'nearest' });
    if (document.activeElement === document.body) mark.focus();
  }
</script>

{#if !attempt.isOpen}
  <!-- Nothing is left to enter. -->
{:else if isSearchForm(form)}
  {#if search}<SearchEntries answer={search} />{/if}
{:else if form === 'move'}
  <p class="muted small">Make the move on the picture, or from the list of moves.</p>
  {@render moves?.()}
{:else if 'choices' in form && Object.keys(form.choices).length <= MAX_BUTTONS}
  {#each Object.entries(form.choices) as [answer, label] (answer)}
    <button class="button choice" onclick={() => attempt.submit(answer)}>{label}</button>
  {/each}
{:else}
  <form
    class="row"
    onsubmit={(event) => {
      event.preventDefault();
      void attempt.submit(attempt.typed);
    }}
  >
    {#if 'choices' in form}
      <select class="field grow" aria-label="Your answer" bind:value={attempt.typed}>
        <option value="" disabled>Choose…</option>
        {#each Object.entries(form.choices) as [answer, label] (answer)}
          <option value={answer}>{label}</option>
        {/each}
      </select>
    {:else}
      <input
        class="field grow"
        aria-label="Your answer"
        placeholder={form.hint}
        maxlength="500"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        bind:value={attempt.typed}
        oninput={() => (attempt.ambiguity = undefined)}
      />
    {/if}
    <button class="button primary" disabled={attempt.typed.trim() === ''}>Check</button>
  </form>
{/if}
{#if ambiguity}<ExpressionReadings {ambiguity} onrewrite={submitRewritten} />{/if}
<div role="status">
  {#if result}
    <div
      class={result.right || result.isRounded ? 'success' : 'error'}
      tabindex="-1"
      {@attach (mark) => void (result !== earlier && present(mark))}
    >
      <strong>{result.heading}</strong>
      {result.reason}
      {#if result.details?.length}
        <ul>
          {#each result.details as detail, index (index)}<li>{detail}</li>{/each}
        </ul>
      {/if}
    </div>
  {/if}
</div>
{#if attempt.isOpen}
  <div class="row wrap links small">
    <button class="link" onclick={() => attempt.submit(question.answer, true)}>
      Show the answer
    </button>
    {#if search && result?.step !== undefined}
      {const step = $derived(result.step)}
      <button class="link" onclick={() => (search.shownStep = step)}>
        Show step {step}
      </button>
    {/if}
    {@render links?.()}
  </div>
{/if}

<style>
  .choice {
    justify-content: start;
    height: auto;
    padding-block: 4px;
    text-align: left;
    white-space: normal;
  }

  [role='status']:empty {
    margin-top: -6px;
  }

  [tabindex] {
    outline: none;
  }

  ul {
    margin-top: 4px;
    padding-left: 18px;
    list-style: disc;
  }

  .links {
    gap: 2px 14px;
  }
</style>
