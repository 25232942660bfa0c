<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Printer from '@lucide/svelte/icons/printer';
  import type { Lesson } from '../../shared/lessons/lesson';
  import { TOUR } from '../../shared/lessons/set/tour';
  import { getEnvironment } from '../ui/context.svelte';
  import IconButton from '../ui/controls/IconButton.svelte';
  import type { Learning } from './learning.svelte';
  import LessonPage from './LessonPage.svelte';
  import PracticePage from './PracticePage.svelte';

  const { learning }: { learning: Learning } = $props();

  const { commands, settings } = getEnvironment();

  const { page, editor } = $derived(learning);
  const isEditable = $derived(editor.editable.some(({ id }) => id === learning.openSet));

  function exportLesson(lesson: Lesson): void {
    const only = editor.answers.exportables(lesson.title, 1, () => Promise.resolve([lesson]));
    settings.openExport({ only });
  }

  /** The button that turned the page has gone, and the focus with it. */
  function keepFocus(panel: HTMLElement): void {
    if (document.activeElement === document.body) panel.focus();
  }
</script>

<div class="learn" tabindex="-1" {@attach (panel) => void (page && keepFocus(panel))}>
  {#if page === 'contents'}
    <div class="page">
      <button class="item" onclick={() => commands.run('tour')}>
        <strong class="row">{TOUR.title}</strong>
        <span class="muted small">{TOUR.about}</span>
      </button>
      <button class="item" onclick={() => learning.open('practice')}>
        <strong class="row">Practice</strong>
        <span class="muted small">Fresh exercises from the game that is open.</span>
      </button>
      <button class="item" onclick={() => commands.run('glossary')}>
        <strong class="row">Glossary</strong>
        <span class="muted small">Any word with a dotted line links to it.</span>
      </button>
      <p class="muted small note">
        Lessons and practice have a study of their own, so yours stays as it is.
      </p>
    </div>
  {:else if page}
    <header class="row">
      <IconButton
        icon={ChevronLeft}
        label="All lessons"
        onclick={() => learning.open('contents')}
      />
      <strong class="grow">{page === 'practice' ? 'Practice' : page.title}</strong>
      {#if isEditable}
        <IconButton icon={Pencil} command="exercises" label="Edit this set" />
      {:else if page !== 'practice' && page.set === undefined && page !== TOUR}
        <IconButton
          icon={Printer}
          label="This lesson’s problem sheet, key and web page"
          onclick={() => exportLesson(page)}
        />
      {/if}
    </header>
    {#if page === 'practice'}<PracticePage {learning} />{:else}<LessonPage
        {learning}
        lesson={page}
      />{/if}
  {/if}
</div>

<style>
  .learn {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    margin-top: 6px;
    outline: none;
    overflow-wrap: anywhere;
  }

  header {
    gap: 2px;
    padding: 0 6px 3px;
    border-bottom: 1px solid var(--border);
  }

  .learn :global {
    .page {
      flex: 1;
      padding: 2px 6px;
      overflow-y: auto;
    }

    article.page {
      gap: 9px;
      padding: 8px 14px 12px;
    }

    article > h2 {
      font-size: 16px;
      line-height: 1.25;
    }

    article > p {
      font-size: 14px;
      line-height: 1.5;
    }

    article > .link {
      align-self: start;
    }

    footer {
      flex: none;
      height: 42px;
      padding: 0 10px;
      border-top: 1px solid var(--border);
    }
  }

  .note {
    padding: 8px;
  }

  /* In a low window the whole panel scrolls, so that the text is not squeezed into a slit. */
  @media (max-height: 520px) {
    .learn {
      flex: 1 0 auto;
    }
  }
</style>
