<!-- Learn's first page. It stands in for the user's study, which may show the answers to its own exercises. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { abridge, pluralise } from '../../shared/core/text';
  import { LESSONS } from '../../shared/lessons';
  import { lessonOfSet } from '../../shared/lessons/exercise-set';
  import type { Lesson } from '../../shared/lessons/lesson';
  import { getEnvironment } from '../ui/context.svelte';
  import Status from '../ui/controls/Status.svelte';
  import GameCover from '../ui/figures/GameCover.svelte';
  import { watchJob } from '../ui/jobs.svelte';
  import type { Learning } from './learning.svelte';

  const { learning }: { learning: Learning } = $props();

  const { settings } = getEnvironment();

  const { editor } = $derived(learning);
  const sets = $derived(editor.sets.all.filter(({ questions }) => questions.length > 0));
  const covers = watchJob('covers', () => ({}));

  function begin(lesson: Lesson): void {
    settings.rulesPanel = true;
    learning.open(lesson);
  }
</script>

{#snippet entry(lesson: Lesson, title: string, about: string)}
  {const steps = $derived(lesson.steps.length)}
  {const done = $derived(lesson.steps.filter((step) => learning.isDone(lesson, step)).length)}
  <li>
    <button class="card row" onclick={() => begin(lesson)}>
      {#if lesson.cover}<GameCover game={lesson.cover} covers={covers.value} />{/if}
      <span class="stack grow">
        <strong>{title}</strong>
        <span class="muted">{about}</span>
        {#if done === steps}
          <span class="row link"><Check size={14} />Done</span>
        {:else if done > 0}
          <span class="link">{done} of {steps}</span>
        {/if}
      </span>
    </button>
  </li>
{/snippet}

<main class="column" aria-busy={learning.page !== 'contents'}>
  <div class="page">
    {#if learning.page === 'contents'}
      <h2>Learn game theory by playing with it</h2>
      <p class="muted">
        Each lesson is a few short steps, beside a live game that you can explore.
      </p>
      {#if sets.length > 0}
        <h3>Exercises in this study</h3>
        <ul class="tiles" aria-label="Exercise sets">
          {#each sets.map((set) => lessonOfSet(set, editor.versionOf(set))) as lesson (lesson.name)}
            {const size = $derived(pluralise(lesson.steps.length, 'question'))}
            {@render entry(lesson, lesson.title, `${size}. ${abridge(lesson.about, 80)}`)}
          {/each}
        </ul>
      {/if}
      <h3>Lessons</h3>
      <ol class="tiles" aria-label="Lessons">
        {#each LESSONS as lesson, index (lesson.name)}
          {@render entry(lesson, `${index + 1}. ${lesson.title}`, lesson.about)}
        {/each}
      </ol>
    {/if}
  </div>
  <Status />
</main>

<style>
  .page {
    --tile: 290px;
    flex: 1;
    padding: clamp(20px, 6vh, 90px) max(28px, 50% - 600px) 28px;
    font-size: 14px;
    overflow-y: auto;
  }

  h2 {
    font-size: 26px;
    letter-spacing: -0.02em;
  }

  h3 {
    margin: 22px 0 8px;
  }

  button {
    gap: 14px;
    width: 100%;
    height: 100%;
    min-height: clamp(116px, 16vh, 160px);
    text-align: left;
    overflow-wrap: anywhere;
  }

  button:hover {
    border-color: var(--accent);
  }

  .stack {
    gap: 2px;
  }

  strong {
    font-size: 15px;
  }
</style>
