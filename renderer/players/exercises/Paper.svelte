<!-- One version of a set: a question at a time, and a summary after the last. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Notebook } from './notebook.svelte';
  import QuestionPage from './QuestionPage.svelte';
  import { resultWords, SIGNS, standingOf, type Task } from './results';
  import Summary from './Summary.svelte';

  interface Props {
    title: string;
    tasks: Task[];
    notebook: Notebook;
    onclear: () => void;
  }

  const { title, tasks, notebook, onclear }: Props = $props();

  // svelte-ignore state_referenced_locally
  let place = $state(Math.min(notebook.notes.place, tasks.length));
  const task = $derived(tasks.at(place));
  const tries = $derived(tasks.map(({ id }) => notebook.notes.tries[id] ?? []));

  let page: HTMLElement;

  async function goTo(next: number): Promise<void> {
    place = next;
    notebook.change(() => ({ place }));
    await tick();
    page.querySelector('h2')?.focus({ preventScroll: true });
    const { top } = page.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) page.scrollIntoView();
  }

  /** On a phone the numbers are one row, which scrolls. */
  function showCurrent(row: HTMLElement): void {
    const current = row.querySelectorAll('button')[Math.min(place, tasks.length - 1)];
    row.scrollLeft = current.offsetLeft - (row.clientWidth - current.offsetWidth) / 2;
  }

  function clear(): void {
    void goTo(0);
    onclear();
  }
</script>

<nav class="row" aria-label="Questions">
  <div class="row numbers" {@attach showCurrent}>
    {#each tries as each, index (index)}
      {const standing = $derived(standingOf(each))}
      <button
        class={['button', standing]}
        aria-label="Question {index + 1}: {resultWords(each)}"
        aria-current={index === place ? 'step' : undefined}
        title={resultWords(each)}
        onclick={() => goTo(index)}
      >
        {index + 1}{#if standing !== 'untried'}<span class="sign">{SIGNS[standing]}</span>{/if}
      </button>
    {/each}
  </div>
  <button
    class="button last"
    aria-current={task ? undefined : 'step'}
    onclick={() => goTo(tasks.length)}
  >
    Summary
  </button>
</nav>
<div class="page" bind:this={page}>
  {#if task}
    {#key task}
      <QuestionPage {task} {notebook} number="Question {place + 1} of {tasks.length}">
        <div class="row turn">
          <button class="button" disabled={place === 0} onclick={() => goTo(place - 1)}>
            Previous
          </button>
          <button
            class={['button', { primary: tries[place].at(-1)?.right }]}
            onclick={() => goTo(place + 1)}
          >
            {place < tasks.length - 1 ? 'Next' : 'Finish'}
          </button>
        </div>
      </QuestionPage>
    {/key}
  {:else}
    <Summary {title} {tasks} {tries} {notebook} onpick={goTo} onclear={clear} />
  {/if}
</div>

<style>
  nav {
    margin-top: -6px;
    padding-bottom: 6px;
    border-bottom: 1px solid var(--border);
  }

  .numbers {
    position: relative;
    margin-left: -3px;
    padding: 6px 6px 6px 3px;
    overflow-x: auto;
  }

  @media (min-width: 860px) {
    .numbers {
      flex-wrap: wrap;
    }
  }

  nav .button {
    position: relative;
    min-width: 36px;
    min-height: 36px;
    padding: 0;
    font-variant-numeric: tabular-nums;
  }

  nav .last {
    padding: 0 12px;
  }

  .right {
    --tint: var(--accent);
    background: var(--accentSoft);
  }

  .wrong {
    --tint: var(--match);
    background: var(--matchSoft);
  }

  .shown {
    --tint: var(--muted);
    background: var(--drawSoft);
  }

  nav [aria-current] {
    box-shadow: 0 0 0 2px var(--ink);
    font-weight: 700;
  }

  .sign {
    position: absolute;
    top: -5px;
    right: -5px;
    width: 16px;
    border-radius: 50%;
    color: var(--paper);
    background: var(--tint);
    font-size: 12px;
    font-weight: 700;
    line-height: 16px;
  }

  .page {
    scroll-margin: 12px;
  }

  .turn {
    gap: 8px;
  }

  .turn > * {
    flex: 1;
  }

  @media print {
    nav {
      display: none;
    }
  }
</style>
