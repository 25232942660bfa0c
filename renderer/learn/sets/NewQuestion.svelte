<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { kindsFor, labelOf } from '../../../shared/lessons/kinds';
  import type { Kind, Oracle } from '../../../shared/lessons/lesson';
  import { nameOfSubject } from '../../../shared/lessons/worked';
  import { MAX_QUESTIONS, type ExerciseSubject } from '../../../shared/study/exercise-sets';
  import { messageOf } from '../../core/connection.svelte';
  import type { Study } from '../../study/study.svelte';
  import { isRepeatedClick } from '../../ui/clicks';
  import type { SetEditor } from '../set-editor.svelte';
  import { searchOn, subjectOn } from '../stage';

  const { editor, shown }: { editor: SetEditor; shown: Study } = $props();

  /** What is on screen does not change while the dialog is open, once what was being typed is in it. */
  async function findKinds(): Promise<Offered | null> {
    await shown.settled();
    const subject = subjectOn(shown);
    return subject && editor.answers.consult(subject, (solver) => offered(subject, solver));
  }

  interface Offered {
    subject: ExerciseSubject;
    name: string;
    kinds: (Kind & { label: string })[];
  }

  async function offered(subject: ExerciseSubject, solver: Oracle): Promise<Offered> {
    const kinds = await kindsFor(solver, searchOn(shown));
    return {
      subject,
      name: await nameOfSubject(solver),
      kinds: kinds.map((kind) => ({
        ...kind,
        label: labelOf(kind.exercise, solver.tree?.players),
      })),
    };
  }

  const finding = findKinds();
  const isFull = $derived(editor.set.questions.length >= MAX_QUESTIONS);
</script>

<section class="card stack" aria-label="Add a question">
  <h3>Ask about what is on screen</h3>
  {#await finding}
    <p class="muted" aria-busy="true">Working out what can be asked…</p>
  {:then found}
    {#if found}
      <strong>{found.name}</strong>
      <ul aria-label="Kinds of question">
        {#each found.kinds as { exercise, label, whyNot }, index (index)}
          <li>
            <button
              class="item row link"
              disabled={whyNot !== null || isFull}
              onclick={(event) => isRepeatedClick(event) || editor.add(found.subject, exercise)}
            >
              <Plus size={14} />{label}
            </button>
            {#if whyNot !== null}<p class="muted small">{whyNot}</p>{/if}
          </li>
        {/each}
      </ul>
      {#if isFull}<p class="muted small">A set holds up to {MAX_QUESTIONS} questions.</p>{/if}
    {:else}
      <p class="muted">There is no position, sum, tree or matrix on screen.</p>
    {/if}
  {:catch error}
    <p class="error" role="alert">{messageOf(error)}</p>
  {/await}
</section>

<style>
  section {
    gap: 4px;
    overflow-wrap: anywhere;
  }

  ul {
    max-height: max(130px, 100vh - 510px);
    margin: 0 -6px;
    overflow-y: auto;
  }

  .item {
    display: flex;
    padding: 3px 6px;
  }

  li p {
    margin: -3px 0 2px 26px;
  }
</style>
