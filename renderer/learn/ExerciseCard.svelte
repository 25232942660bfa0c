<script lang="ts">
  import { untrack } from 'svelte';
  import type { Ambiguity } from '../../shared/core/errors';
  import { positionKey } from '../../shared/graph/drawing/drawing';
  import { isSearchForm, type Mark, type Question } from '../../shared/lessons/lesson';
  import { describeAnswer } from '../../shared/lessons/marking';
  import { hasCode } from '../core/connection.svelte';
  import type { Study } from '../study/study.svelte';
  import { getEnvironment } from '../ui/context.svelte';
  import ExpressionReadings from '../ui/forms/ExpressionReadings.svelte';
  import { SearchAnswer } from '../workspaces/strategic/state/search-answer.svelte';
  import SearchEntries from './SearchEntries.svelte';

  interface Props {
    /** The study that the exercise is set in. */
    study: Study;
    question: Question;
    /** Called for each answer that is marked, and with false when the student gives up. */
    onmark: (right: boolean) => void;
  }

  const { study, question, onmark }: Props = $props();

  /** More choices than this are picked from a list. */
  const MAX_BUTTONS = 10;

  const { notices, settings } = getEnvironment();

  const { form } = $derived(question);
  // svelte-ignore state_referenced_locally
  const explorer = study.workspace === 'games' ? study.games.explorer : null;
  const posed = explorer?.walk.soFar ?? [];

  let typed = $state('');
  let result = $state.raw<(Mark & { heading: string }) | null>(null);
  /** About a typed answer that has two meanings, and so has not been marked. */
  let ambiguity = $state.raw<Ambiguity>();
  const open = $derived(!result?.right);

  if (explorer) settings.positionPanel = true;
  // svelte-ignore state_referenced_locally
  study.onanswer = (answer) => void submit(answer);

  const searchAnswer = untrack(() =>
    isSearchForm(form) ? new SearchAnswer(form, (answer) => void submit(answer)) : null,
  );
  // svelte-ignore state_referenced_locally
  if (searchAnswer) study.trees.poseSearch(searchAnswer);

  function goBack(): void {
    explorer?.walk.go({ line: posed, cursor: posed.length - 1 });
  }

  async function submit(answer: string, shown = false): Promise<void> {
    ambiguity = undefined;
    try {
      const mark = await question.mark(answer);
      const revealed = `The answer. ${describeAnswer(question)}.`;
      const judgement = mark.right ? 'Right.' : 'Not quite.';
      result = { ...mark, heading: shown ? revealed : judgement };
      searchAnswer?.markSlip(mark.entry);
      if (mark.right) study.exercise = null;
      onmark(mark.right && !shown);
      if (form === 'move' && !mark.right) goBack();
    } catch (error) {
      if (!hasCode(error, 'ambiguous')) {
        notices.fail(error);
        return;
      }
      result = null;
      ambiguity = error.details.ambiguity;
    }
  }

  function submitRewritten(expression: string): void {
    typed = expression;
    void submit(expression);
  }

  /** The control that gave the answer may have gone, and the focus with it. */
  function present(mark: HTMLElement): void {
    mark.scrollIntoView({ block: 'nearest' });
    if (document.activeElement === document.body) mark.focus();
  }

  // A move is answered by making it in the explorer.
  $effect(() => {
    if (form !== 'move' || !explorer || !untrack(() => open)) return;
    const { line, cursor, chosen } = explorer.walk;
    if (cursor > 0 && positionKey(line[cursor - 1]) === positionKey(posed[posed.length - 1]))
      untrack(() => void submit(chosen.position));
  });

  const strayed = $derived(
    explorer && positionKey(explorer.walk.chosen) !== positionKey(posed[posed.length - 1]),
  );
</script>

<section class="exercise card stack" aria-label="Exercise">
  <h3>{question.prompt}</h3>
  {#if question.guide}<p>{question.guide}</p>{/if}
  {#if !open}
    <!-- Nothing is left to enter. -->
  {:else if isSearchForm(form)}
    {#if searchAnswer}<SearchEntries answer={searchAnswer} />{/if}
  {:else if form === 'move'}
    <p class="muted small">Make the move on the picture, or from the list of moves.</p>
  {:else if 'choices' in form && Object.keys(form.choices).length <= MAX_BUTTONS}
    {#each Object.entries(form.choices) as [answer, label] (answer)}
      <button class="button" onclick={() => submit(answer)}>{label}</button>
    {/each}
  {:else}
    <form
      class="row"
      onsubmit={(event) => {
        event.preventDefault();
        void submit(typed);
      }}
    >
      {#if 'choices' in form}
        <select class="field grow" aria-label="Your answer" bind:value={typed}>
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
          bind:value={typed}
          oninput={() => (ambiguity = undefined)}
        />
      {/if}
      <button class="button primary" disabled={typed.trim() === ''}>Check</button>
    </form>
  {/if}
  {#if ambiguity}<ExpressionReadings {ambiguity} onrewrite={submitRewritten} />{/if}
  <div role="status">
    {#if result}
      <p
        class={result.right ? 'success' : 'error'}
        tabindex="-1"
        {@attach (mark) => void (result && present(mark))}
      >
        <strong>{result.heading}</strong>
        {result.reason}
      </p>
    {/if}
  </div>
  {#if open}
    <div class="row wrap links small">
      <button class="link" onclick={() => submit(question.answer, true)}>Show the answer</button>
      {#if searchAnswer && result?.step !== undefined}
        {const step = $derived(result.step)}
        <button class="link" onclick={() => (searchAnswer.shownStep = step)}>
          Show step {step}
        </button>
      {/if}
      {#if strayed}
        <button class="link" onclick={goBack}> Back to the question’s position </button>
      {/if}
    </div>
  {/if}
</section>

<style>
  .exercise {
    gap: 6px;
    padding: 10px;
    background: var(--paper);
  }

  h3 {
    font-size: 14px;
    color: var(--ink);
    white-space: pre-line;
    overflow-wrap: anywhere;
  }

  .exercise > .button {
    justify-content: start;
    height: auto;
    min-height: 28px;
    text-align: left;
    white-space: normal;
  }

  [role='status']:empty {
    margin-top: -6px;
  }

  [tabindex] {
    outline: none;
  }

  .links {
    gap: 2px 14px;
  }
</style>
