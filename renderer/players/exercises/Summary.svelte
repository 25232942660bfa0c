<!-- How each question went, for the student to show to a teacher. -->
<script lang="ts">
  import type { Notebook, Try } from './notebook.svelte';
  import { answersGiven, resultWords, scoreWords, SIGNS, standingOf, type Task } from './results';

  interface Props {
    title: string;
    tasks: Task[];
    /** At each of the tasks. */
    tries: Try[][];
    notebook: Notebook;
    onpick: (place: number) => void;
    onclear: () => void;
  }

  const { title, tasks, tries, notebook, onpick, onclear }: Props = $props();

  const rows = $derived(
    tasks.map((task, place) => ({
      prompt: task.question.prompt,
      standing: standingOf(tries[place]),
      result: resultWords(tries[place]),
      answers: answersGiven(tries[place], task).join('; then '),
    })),
  );

  const asText = $derived.by(() => {
    const lines = rows.map(
      ({ result, answers }, place) => `${place + 1}. ${result}${answers && `: ${answers}`}`,
    );
    const all = [title, notebook.notes.student.trim(), scoreWords(tries), ...lines];
    return all.filter((line) => line !== '').join('\n');
  });

  let copied = $state.raw<{ text: string; worked: boolean }>();
  let isClearing = $state(false);

  /** A page that is not served over https may have no clipboard. */
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(asText);
      copied = { text: asText, worked: true };
    } catch {
      copied = { text: asText, worked: false };
    }
  }
</script>

<section class="stack" aria-label="Summary">
  <h2 tabindex="-1">{scoreWords(tries)}</h2>
  <label class="row">
    Your name
    <input
      class="field grow"
      maxlength="100"
      autocomplete="name"
      bind:value={() => notebook.notes.student, (student) => notebook.change(() => ({ student }))}
    />
  </label>
  <ol>
    {#each rows as { prompt, standing, result, answers }, place (place)}
      <li>
        <button class="item" onclick={() => onpick(place)}>
          <span class={['sign', standing]} aria-hidden="true">{SIGNS[standing]}</span>
          <span class="prompt">{place + 1}. {prompt}</span>
          <span class="small">
            <strong>{result}</strong>{#if answers !== ''}: {answers}{/if}
          </span>
        </button>
      </li>
    {/each}
  </ol>
  <div class="actions stack">
    <div class="row wrap">
      <button class="button primary" onclick={copy}>Copy as text</button>
      <button class="button" onclick={() => print()}>Print</button>
      <button class="button" aria-expanded={isClearing} onclick={() => (isClearing = !isClearing)}>
        Start again…
      </button>
    </div>
    {#if isClearing}
      <div class="error row wrap" {@attach (box) => box.scrollIntoView({ block: 'nearest' })}>
        <p>This clears your name and all your answers.</p>
        <button class="button" onclick={onclear}>Clear them</button>
      </div>
    {/if}
    <div class="stack" role="status">
      {#if copied?.text === asText && copied.worked}
        <p class="success">Copied. Paste it into a message to your teacher.</p>
      {:else if copied?.text === asText}
        <p>This browser does not let the page copy. Copy the text from here.</p>
        <textarea
          class="field"
          aria-label="The summary as text"
          rows="8"
          readonly
          value={asText}
          {@attach (field) => field.select()}></textarea>
      {/if}
    </div>
    <p class="muted small">Your answers stay in this browser. Nothing is sent to anyone.</p>
  </div>
</section>

<style>
  section {
    max-width: 760px;
    gap: 12px;
  }

  label {
    max-width: 420px;
    gap: 10px;
  }

  li {
    border-bottom: 1px solid var(--border);
    break-inside: avoid;
  }

  .item {
    display: grid;
    grid-template-columns: 24px minmax(0, 1fr);
    gap: 0 10px;
    padding-inline: 4px;
  }

  .sign {
    grid-row: span 2;
    align-self: center;
    height: 24px;
    border: 1px solid var(--branch);
    border-radius: 50%;
    font-weight: 700;
    line-height: 22px;
    text-align: center;
  }

  .right {
    border-color: var(--accent);
    color: var(--accent);
    background: var(--accentSoft);
  }

  .wrong {
    border-color: var(--match);
    color: var(--match);
    background: var(--matchSoft);
  }

  .prompt {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .error {
    justify-content: space-between;
  }

  @media print {
    .actions {
      display: none;
    }
  }
</style>
