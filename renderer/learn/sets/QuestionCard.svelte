<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import X from '@lucide/svelte/icons/x';
  import { onMount, tick } from 'svelte';
  import { pluralise } from '../../../shared/core/text';
  import { stepOf } from '../../../shared/lessons/exercise-set';
  import {
    MAX_WORDING_LENGTH,
    versionName,
    type SetQuestion,
  } from '../../../shared/study/exercise-sets';
  import { messageOf } from '../../core/connection.svelte';
  import IconButton from '../../ui/controls/IconButton.svelte';
  import Shapes from '../../ui/figures/Shapes.svelte';
  import Tabs from '../../ui/controls/Tabs.svelte';
  import Warnings from '../../ui/controls/Warnings.svelte';
  import type { WorkedStep } from '../answer-book';
  import type { SetEditor } from '../set-editor.svelte';

  const { editor, question, index }: { editor: SetEditor; question: SetQuestion; index: number } =
    $props();

  const { set } = $derived(editor);
  const number = $derived(index + 1);
  const subjects = $derived(question.subjects.slice(0, set.versions));
  const isDrawing = $derived(editor.drawing.includes(question.id));

  const wantedVersion = $derived(editor.chosenVersions[question.id] ?? 0);
  const version = $derived(Math.min(wantedVersion, subjects.length - 1));
  const answer = $derived(editor.answers.worked(stepOf(question, subjects[version])));
  let worked = $state.raw<WorkedStep>();
  let failure = $state<string>();
  let isFresh = $state(false);

  $effect(() => {
    const awaited = answer;
    isFresh = false;
    const accept = (result: WorkedStep | undefined, message?: string): void => {
      if (awaited !== answer) return;
      worked = result;
      failure = message;
      isFresh = true;
    };
    awaited.then(accept, (error: unknown) => accept(undefined, messageOf(error)));
  });

  const graphic = $derived(worked?.figure.layOut(null).at(0));

  let card: HTMLElement;
  onMount(() => {
    if (isDrawing) card.scrollIntoView({ block: 'nearest' });
  });

  /** They can then be edited. Until they are, the question still has no wording of its own. */
  function offerUsualWords({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void {
    if (question.wording !== '' || !worked) return;
    currentTarget.value = worked.prompt;
    currentTarget.select();
  }

  /** Moving the card in the page takes the focus from its button. */
  async function move(by: number): Promise<void> {
    const button = document.activeElement;
    if (index + by < 0 || index + by >= set.questions.length) return;
    editor.move(index, index + by);
    await tick();
    if (button instanceof HTMLElement) button.focus();
  }
</script>

<li class="card" aria-label="Question {number}" aria-busy={!isFresh || isDrawing} bind:this={card}>
  <div class="paper">
    {#if graphic}
      <svg role="img" aria-label={worked?.name} viewBox="0 0 {graphic.width} {graphic.height}">
        <Shapes shapes={graphic.shapes} />
      </svg>
    {/if}
  </div>
  <div class="stack">
    <div class="row">
      <p class="grow">
        <strong>{number}. {worked?.kind ?? ''}</strong>
        <span class="muted">{worked?.name ?? ''}</span>
      </p>
      <IconButton
        icon={ArrowUp}
        label="Move question {number} up"
        once
        busy={index === 0}
        onclick={() => move(-1)}
      />
      <IconButton
        icon={ArrowDown}
        label="Move question {number} down"
        once
        busy={number === set.questions.length}
        onclick={() => move(1)}
      />
      <IconButton
        icon={X}
        label="Remove question {number}"
        once
        onclick={() => editor.remove(question.id)}
      />
    </div>
    <textarea
      class="field"
      aria-label="Wording of question {number}"
      placeholder={worked?.prompt}
      onfocus={offerUsualWords}
      onblur={({ currentTarget }) => (currentTarget.value = question.wording)}
      rows="2"
      maxlength={MAX_WORDING_LENGTH}
      bind:value={() => question.wording, (text) => editor.reword(question.id, text)}></textarea>
    <Warnings warnings={editor.rewritingOf(subjects[version])} />
    {#if failure !== undefined}
      <p class="error" role="alert">{failure}</p>
    {:else if worked}
      {#if worked.guide}<p class="small">{worked.guide}</p>{/if}
      {#if worked.needsRules && question.wording === ''}
        <p class="small">
          Plyscope cannot put your own rules into words, so state them in the wording.
        </p>
      {/if}
      <p class="small">
        <strong>{worked.answer}.</strong> <span class="muted">{worked.reason}</span>
      </p>
    {/if}
    {#if set.versions > 1}
      <div class="row wrap small">
        <Tabs
          label="Versions of question {number}"
          tabs={Object.fromEntries(subjects.map((_, each) => [` ${each}`, versionName(each)]))}
          bind:current={
            () => ` ${version}`, (name) => (editor.chosenVersions[question.id] = Number(name))
          }
        />
        <span class="grow muted">
          {#if isDrawing}
            Drawing versions…
          {:else if subjects.length === 1}
            No other version of like difficulty was found, so every sheet has this one.
          {:else if editor.exhausted === question}
            No other version of like difficulty was found, so nothing has changed.
          {:else if subjects.length < set.versions}
            Only {pluralise(subjects.length, 'version')} could be found, so they come round again.
          {/if}
        </span>
        <button class="link" disabled={isDrawing} onclick={() => editor.drawAgain(question)}>
          Draw again
        </button>
      </div>
    {/if}
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, min(200px, 26%)) minmax(0, 1fr);
    gap: 12px;
    overflow-wrap: anywhere;
  }

  li > .stack {
    gap: 4px;
  }

  /* The figure is shown as it will be printed, whatever the theme. */
  .paper {
    height: 132px;
    padding: 4px;
    border: 1px solid var(--border);
    border-radius: 6px;
    background: #fff;
  }

  svg {
    width: 100%;
    height: 100%;
  }

  strong {
    margin-right: 4px;
  }
</style>
