<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { LESSONS } from '../../shared/lessons';
  import { filledIn } from '../../shared/lessons/facts';
  import type { Lesson, Step } from '../../shared/lessons/lesson';
  import { questionOf, type Question } from '../../shared/lessons/marking';
  import Glossed from '../ui/Glossed.svelte';
  import Waiting from '../ui/Waiting.svelte';
  import { jobSession } from '../core/answer.svelte';
  import { learning } from './learning.svelte';
  import { messageOf } from '../core/notices.svelte';
  import ExerciseCard from './ExerciseCard.svelte';
  import { borrowWindow, setScene, solverOnScreen } from './stage.svelte';

  const { lesson }: { lesson: Lesson } = $props();

  const place = $derived(learning.placeIn(lesson));
  const step = $derived(lesson.steps[place]);
  const following = $derived(LESSONS.at(LESSONS.indexOf(lesson) + 1));
  const spare = jobSession();

  let ready = $state.raw<{
    step: Step;
    text: string[];
    question?: Question;
    failure?: string;
  } | null>(null);
  let attempt = $state(0);

  async function show(wanted: Step, isCurrent: () => boolean): Promise<void> {
    learning.quiz = wanted.exercise !== undefined;
    try {
      if (!(await setScene(wanted.scene, learning.quiz)))
        throw new Error('Its game was not solved.');
      const solver = solverOnScreen(spare);
      const text = await Promise.all(wanted.text.map((each) => filledIn(each, solver)));
      const question = wanted.exercise && (await questionOf(wanted.exercise, solver));
      if (!isCurrent()) return;
      ready = { step: wanted, text, question };
      if (!question) learning.finish(lesson, wanted);
    } catch (error) {
      if (isCurrent())
        ready = {
          step: wanted,
          text: [],
          failure: `This step could not be shown. ${messageOf(error)}`,
        };
    }
  }

  $effect(() => {
    const [wanted] = [step, attempt];
    ready = null;
    return borrowWindow((isCurrent) => show(wanted, isCurrent));
  });

  function goTo(index: number): void {
    learning.learnt.places[lesson.name] = index;
  }
</script>

<nav class="row wrap" aria-label="Steps">
  {#each lesson.steps as each, index (each.title)}
    {const done = $derived(learning.isDone(lesson, each))}
    <button
      class={{ done, exercise: each.exercise }}
      aria-label="Step {index + 1}: {each.title}{done ? ', done' : ''}"
      aria-current={index === place ? 'step' : undefined}
      title={each.title}
      onclick={() => goTo(index)}
    >
      {#if done && index !== place}<Check size={12} strokeWidth={3} />{:else}{index + 1}{/if}
    </button>
  {/each}
</nav>
{#key step}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <article class="page stack" aria-label="Step" aria-busy={!ready} tabindex="0">
    <h2>{step.title}</h2>
    {#if ready?.step !== step}
      <Waiting />
    {:else}
      {#each ready.text as text, index (index)}<p><Glossed {text} /></p>{/each}
      {#if ready.failure}<p class="error" role="alert">{ready.failure}</p>{/if}
      {#if ready.question}
        <ExerciseCard
          question={ready.question}
          onmark={(right) => right && learning.finish(lesson, step)}
        />
      {/if}
      <button class="link small" onclick={() => attempt++}>Reset this step</button>
    {/if}
  </article>
{/key}
<footer class="row">
  <button class="button" disabled={place === 0} onclick={() => goTo(place - 1)}>Previous</button>
  <span class="grow muted small">{place + 1} of {lesson.steps.length}</span>
  <button
    class="button primary"
    onclick={() =>
      place < lesson.steps.length - 1 ? goTo(place + 1) : (learning.page = following ?? 'contents')}
  >
    {place < lesson.steps.length - 1 ? 'Next' : following ? 'Next lesson' : 'Finish'}
  </button>
</footer>

<style>
  nav {
    gap: 3px;
    padding: 8px 14px 2px;
  }

  nav button {
    display: grid;
    place-items: center;
    width: 22px;
    height: 22px;
    border: 1px solid var(--branch);
    border-radius: 50%;
    font-size: 12px;
  }

  nav .exercise {
    border-radius: 5px;
  }

  nav .done {
    border-color: transparent;
    color: var(--accent);
    background: var(--accentSoft);
  }

  nav [aria-current] {
    border-color: var(--accent);
    color: var(--onStrong);
    background: var(--accent);
  }

  footer span {
    text-align: center;
  }
</style>
