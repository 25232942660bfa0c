<script lang="ts">
  import { untrack } from 'svelte';
  import { positionKey } from '../../shared/graph/drawing/drawing';
  import type { Question } from '../../shared/lessons/lesson';
  import type { Study } from '../study/study.svelte';
  import { getEnvironment } from '../ui/context.svelte';
  import AnswerForm from './AnswerForm.svelte';
  import { Attempt } from './attempt.svelte';

  interface Props {
    /** The study that the exercise is set in. */
    study: Study;
    question: Question;
    /** Called for each answer that is marked, and with false when the student gives up. */
    onmark: (right: boolean) => void;
  }

  const { study, question, onmark }: Props = $props();

  const { notices, settings } = getEnvironment();

  const { form } = $derived(question);
  // svelte-ignore state_referenced_locally
  const explorer = study.workspace === 'games' ? study.games.explorer : null;
  const posed = explorer?.walk.soFar ?? [];

  // svelte-ignore state_referenced_locally
  const attempt = new Attempt(question, {
    onmark({ right, shown }) {
      if (right) study.exercise = null;
      onmark(right && !shown);
      if (form === 'move' && !right) goBack();
    },
    onfail: (error) => notices.fail(error),
  });

  if (explorer) settings.positionPanel = true;
  // svelte-ignore state_referenced_locally
  study.onanswer = (answer) => void attempt.submit(answer);
  // svelte-ignore state_referenced_locally
  if (attempt.search) study.trees.poseSearch(attempt.search);

  function goBack(): void {
    explorer?.walk.go({ line: posed, cursor: posed.length - 1 });
  }

  // A move is answered by making it in the explorer.
  $effect(() => {
    if (form !== 'move' || !explorer || !untrack(() => attempt.isOpen)) return;
    const { line, cursor, chosen } = explorer.walk;
    if (cursor > 0 && positionKey(line[cursor - 1]) === positionKey(posed[posed.length - 1]))
      untrack(() => void attempt.submit(chosen.position));
  });

  const strayed = $derived(
    explorer && positionKey(explorer.walk.chosen) !== positionKey(posed[posed.length - 1]),
  );
</script>

<section class="exercise card stack" aria-label="Exercise">
  <h3>{question.prompt}</h3>
  {#if question.guide}<p>{question.guide}</p>{/if}
  <AnswerForm {attempt}>
    {#snippet links()}
      {#if strayed}
        <button class="link" onclick={goBack}> Back to the question’s position </button>
      {/if}
    {/snippet}
  </AnswerForm>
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
</style>
