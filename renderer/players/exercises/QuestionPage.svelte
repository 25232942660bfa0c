<!-- A question, with what it is about and the place to answer it. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { ENTRY_BREAK } from '../../../shared/lessons/search-questions';
  import type { OfferedMove } from '../../../shared/lessons/subject';
  import AnswerForm from '../../learn/AnswerForm.svelte';
  import { Attempt } from '../../learn/attempt.svelte';
  import Matrix from './Matrix.svelte';
  import type { Notebook } from './notebook.svelte';
  import Pictures from './Pictures.svelte';
  import type { Task } from './results';
  import Tree from './Tree.svelte';

  interface Props {
    task: Task;
    notebook: Notebook;
    /** Its place in the set, in words. */
    number: string;
    /** What stands under the answer. */
    children: Snippet;
  }

  const { task, notebook, number, children }: Props = $props();

  // svelte-ignore state_referenced_locally
  const { id, title, text, question, snapshot } = task;
  const { rules, posed, solved, steps, moves = [], options = [] } = snapshot;

  /** A search of more leaves than this takes the page's whole width. */
  const MAX_LEAVES_BESIDE = 12;

  let failure = $state('');
  const attempt = new Attempt(question, {
    onmark(marked) {
      failure = '';
      notebook.addTry(id, marked);
    },
    onfail(error) {
      failure = `That answer could not be marked. ${error instanceof Error ? error.message : ''}`;
    },
  });
  const { search } = attempt;
  const nodes = posed.kind === 'tree' ? posed.drawing.slice.nodes : [];
  const parents = new Set(nodes.flatMap(({ parent }) => parent ?? []));
  const isBroad = search !== null && nodes.length - parents.size > MAX_LEAVES_BESIDE;

  function fillIn(draft: string[]): void {
    if (!search) attempt.typed = draft.at(0) ?? '';
    else for (const place of search.entries.keys()) search.entries[place] = draft.at(place) ?? '';
  }

  /** Marks the last answer again, and then puts back whatever has been entered since. */
  async function resume(): Promise<void> {
    const { tries, drafts } = notebook.notes;
    const last = tries[id]?.at(-1);
    if (last) {
      if (search) fillIn(last.answer.split(ENTRY_BREAK));
      // If it can no longer be marked, the question is simply open.
      await attempt.mark(last.answer, last.shown).catch(() => undefined);
    }
    fillIn(drafts[id] ?? []);
  }

  let isResumed = $state(false);
  void resume().then(() => (isResumed = true));

  $effect(() => {
    const draft = search ? [...search.entries] : [attempt.typed];
    if (isResumed) untrack(() => notebook.keepDraft(id, draft));
  });

  /** The key adds nothing to a position but its move, and the student's own is drawn instead. */
  const sight = $derived(attempt.isOpen || snapshot.facts.game ? posed : solved);
  const step = $derived(attempt.isOpen ? (search?.shownStep ?? null) : null);
  const stepSlice = $derived(step === null ? undefined : steps[step]);

  /** Symmetric moves are one answer, so the one that was played is remembered. */
  let played = $state.raw<OfferedMove>();
  const markedMove = $derived.by(() => {
    const { result } = attempt;
    return result ? [played, ...moves].find((move) => move?.answer === result.answer) : undefined;
  });
  const wrongAnswers = $derived(
    (notebook.notes.tries[id] ?? []).filter(({ right }) => !right).map(({ answer }) => answer),
  );

  function play(move: OfferedMove): void {
    played = move;
    void attempt.submit(move.answer);
  }
</script>

{#snippet moveList()}
  <ul class="moves" aria-label="Moves">
    {#each moves as move, index (index)}
      {const isWrong = $derived(wrongAnswers.includes(move.answer))}
      <li>
        <button class={['button', { wrong: isWrong }]} onclick={() => play(move)}>
          {move.title}
          {#if isWrong}<span class="cross" role="img" aria-label="Tried, and wrong">✕</span>{/if}
          {#if move.leaves !== undefined}<span class="muted small">leaving {move.leaves}</span>{/if}
        </button>
      </li>
    {/each}
  </ul>
{/snippet}

<section class={{ broad: isBroad }} aria-label="Exercise">
  <div class="words stack">
    <p class="muted small">{number}{title === '' ? '' : `: ${title}`}</p>
    {#each text as paragraph, index (index)}<p>{paragraph}</p>{/each}
    <h2 tabindex="-1">{question.prompt}</h2>
    {#if question.guide}<p>{question.guide}</p>{/if}
    {#if rules !== ''}<p class="muted">{rules}</p>{/if}
    {#if options.length > 0}<p class="muted">The moves from here: {options.join('; ')}.</p>{/if}
  </div>
  {#if isResumed}
    <div class="sight card">
      {#if search && stepSlice}
        <p class="row wrap" {@attach (line) => line.scrollIntoView({ block: 'nearest' })}>
          <strong class="grow">The search after step {step}</strong>
          <button class="button" onclick={() => (search.shownStep = null)}>
            Back to your answer
          </button>
        </p>
        <Tree slice={stepSlice} direction="down" isMidSearch />
      {:else if sight.kind === 'tree'}
        <Tree
          slice={sight.drawing.slice}
          direction={sight.direction}
          answer={attempt.isOpen ? (search ?? undefined) : undefined}
        />
      {:else if sight.kind === 'matrix'}
        <Matrix {...sight} />
      {:else}
        <Pictures
          frames={sight.frames}
          moves={attempt.isOpen ? moves : []}
          marked={markedMove}
          onmove={play}
        />
        {#if markedMove && attempt.isOpen}
          <p class="slip small">✕ You tried: {markedMove.title}</p>
        {/if}
      {/if}
    </div>
    <div class="answer stack">
      <AnswerForm {attempt} moves={moveList} />
      {#if failure !== ''}<p class="error" role="alert">{failure}</p>{/if}
      {@render children()}
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 14px 24px;
  }

  .words {
    max-width: 80ch;
    gap: 6px;
  }

  h2 {
    white-space: pre-line;
  }

  .sight {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 8px;
    background: var(--paper);
  }

  .moves {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    max-height: max(300px, 62vh);
    overflow-y: auto;
  }

  /* Each is as wide as its words, so that a name breaks only if it is longer than a whole row. */
  .moves li {
    flex: 1 1 auto;
    min-width: 40%;
  }

  .moves .button {
    position: relative;
    flex-direction: column;
    gap: 0;
    width: 100%;
    height: 100%;
    padding: 4px 6px;
    font-size: 14px;
    white-space: normal;
  }

  .moves span {
    font-weight: 400;
  }

  .moves .wrong {
    border-color: var(--match);
    background: var(--matchSoft);
  }

  .cross {
    position: absolute;
    top: 0;
    right: 3px;
    font-size: 12px;
    line-height: 1;
  }

  .slip {
    padding: 3px 8px;
    border-radius: 4px;
    background: var(--matchSoft);
    text-align: center;
  }

  @media (min-width: 860px) {
    section:not(.broad) {
      grid-template-columns: minmax(0, 1fr) 340px;
    }

    .words {
      grid-column: 1 / -1;
    }

    .sight {
      min-height: 300px;
    }

    .broad .answer {
      max-width: 560px;
    }
  }
</style>
