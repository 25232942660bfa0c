<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { LESSONS } from '../../shared/lessons';
  import type { Lesson } from '../../shared/lessons/lesson';
  import { TOUR } from '../../shared/lessons/set/tour';
  import type { Learning } from './learning.svelte';
  import PreparedText from './PreparedText.svelte';

  const { learning, lesson }: { learning: Learning; lesson: Lesson } = $props();

  const place = $derived(learning.placeIn(lesson));
  const step = $derived(lesson.steps[place]);
  const isSet = $derived(lesson.set !== undefined);
  const following = $derived(
    LESSONS.includes(lesson) ? LESSONS.at(LESSONS.indexOf(lesson) + 1) : undefined,
  );

  function next(): void {
    if (place < lesson.steps.length - 1) learning.goTo(lesson, place + 1);
    else if (lesson === TOUR) learning.open(null);
    else learning.open(following ?? 'contents');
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
      onclick={() => learning.goTo(lesson, index)}
    >
      {#if done && index !== place}<Check size={12} strokeWidth={3} />{:else}{index + 1}{/if}
    </button>
  {/each}
</nav>
{#key step}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <article class="page stack" aria-label="Step" aria-busy={!learning.prepared} tabindex="0">
    {#if isSet && lesson.about !== ''}<p class="instructions muted">{lesson.about}</p>{/if}
    <h2>{step.title}</h2>
    <PreparedText {learning} />{#if learning.prepared}<button
        class="link small"
        onclick={() => learning.open(lesson)}
      >
        Reset this step
      </button>
    {/if}
  </article>
{/key}
<footer class="row">
  <button class="button" disabled={place === 0} onclick={() => learning.goTo(lesson, place - 1)}>
    Previous
  </button>
  <span class="grow muted small">
    {#if lesson !== TOUR}{place + 1} of {lesson.steps
        .length}{:else if place < lesson.steps.length - 1}<button
        class="link"
        onclick={() => learning.open(null)}
      >
        Leave
      </button>{/if}
  </span>
  <button class="button primary" onclick={next}>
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
    font-size: 13px;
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

  .instructions {
    white-space: pre-line;
    overflow-wrap: anywhere;
  }

  footer span {
    text-align: center;
  }
</style>
