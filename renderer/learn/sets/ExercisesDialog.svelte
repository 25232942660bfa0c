<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import {
    MAX_SETS,
    MAX_TITLE_LENGTH,
    MAX_VERSIONS,
    MAX_WORDING_LENGTH,
    titleOf,
    versionName,
  } from '../../../shared/study/exercise-sets';
  import type { Study } from '../../study/study.svelte';
  import { getEnvironment } from '../../ui/context.svelte';
  import IconButton from '../../ui/controls/IconButton.svelte';
  import Modal from '../../ui/controls/Modal.svelte';
  import UndoButtons from '../../ui/controls/UndoButtons.svelte';
  import type { Learning } from '../learning.svelte';
  import NewQuestion from './NewQuestion.svelte';
  import QuestionCard from './QuestionCard.svelte';

  interface Props {
    learning: Learning;
    /** The study that is on screen. */
    shown: Study;
    onclose: () => void;
  }

  const { learning, shown, onclose }: Props = $props();

  const { notices } = getEnvironment();

  const { editor } = $derived(learning);
  const { set, sets, editable } = $derived(editor);
  const isEmpty = $derived(set.questions.length === 0);
  const version = $derived(editor.versionOf(set));

  function tryIt(): void {
    learning.showSet(set, version);
    onclose();
  }
</script>

<Modal title="Exercise sets" width={1120} {onclose}>
  <div class="layout">
    <div class="side stack">
      <NewQuestion {editor} {shown} />
      <section class="stack" aria-label="The set">
        <div class="row">
          {#if editable.length > 1}
            <select
              class="field grow"
              aria-label="Set"
              bind:value={() => set.id, (id) => (editor.chosenId = id)}
            >
              {#each editable as each (each.id)}<option value={each.id}>
                  {titleOf(each)}
                </option>{/each}
            </select>
          {:else}
            <h3 class="grow">The set</h3>
          {/if}
          <IconButton
            icon={Plus}
            label="Start another set"
            disabled={isEmpty || sets.all.length >= MAX_SETS}
            onclick={() => editor.begin()}
          />
          <IconButton
            icon={Trash}
            label="Remove this set"
            once
            disabled={editable.length === 0}
            onclick={() => sets.remove(set.id)}
          />
        </div>
        <input
          class="field"
          aria-label="Title"
          placeholder="Title"
          maxlength={MAX_TITLE_LENGTH}
          bind:value={() => set.title, (title) => editor.change({ title }, 'title')}
        />
        <textarea
          class="field"
          aria-label="Instructions"
          placeholder="Instructions for your students"
          rows="2"
          maxlength={MAX_WORDING_LENGTH}
          bind:value={
            () => set.instructions,
            (instructions) => editor.change({ instructions }, 'instructions')
          }></textarea>
        <label class="row">
          <span class="grow">Versions, of like difficulty</span>
          <select
            class="field"
            aria-label="Versions"
            bind:value={() => set.versions, (count) => editor.setVersions(count)}
          >
            {#each { length: MAX_VERSIONS }, index (index)}
              <option value={index + 1}>{index + 1}</option>
            {/each}
          </select>
        </label>
        <label class="row">
          <span class="grow">This study opens at this set</span>
          <input
            type="checkbox"
            bind:checked={() => set.opensFirst, (opensFirst) => editor.change({ opensFirst })}
          />
        </label>
      </section>
      <p class="muted small">
        Answers are hidden from students, not locked away. A determined student can still solve the
        game in Plyscope, so use a paper sheet for a test.
      </p>
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="questions" role="region" aria-label="The questions" tabindex="0">
      <ol class="stack" aria-label="Questions">
        {#each set.questions as question, index (question.id)}
          <QuestionCard {editor} {question} {index} />
        {/each}
      </ol>
      {#if isEmpty}
        <p class="muted vacant">
          No questions yet. Go to any position, sum, tree or matrix, press Exercises, and choose
          what to ask about it. Plyscope supplies the answer and the reason.
        </p>
      {/if}
    </div>
  </div>
  <footer class="row wrap">
    <UndoButtons history={sets.history} />
    <p class="grow muted small" role="status">{notices.current?.text ?? ''}</p>
    <button class="button" disabled={isEmpty} onclick={tryIt}>Try it as a student</button>
    <button class="button" disabled={isEmpty} onclick={() => editor.openExport('sheet')}>
      Problem sheet…
    </button>
    <button class="button" disabled={isEmpty} onclick={() => editor.openExport('key')}>Key…</button>
    <button
      class="button"
      title="One file that a class can do in any browser"
      disabled={isEmpty}
      onclick={() => editor.openExport('page')}
    >
      Web page…
    </button>
    {#if set.versions > 1}
      <select
        class="field"
        aria-label="Version to try or to save"
        bind:value={() => version, (next) => (editor.chosenVersions[set.id] = next)}
      >
        {#each { length: set.versions }, index (index)}
          <option value={index}>Version {versionName(index)}</option>
        {/each}
      </select>
    {/if}
    <button
      class="button primary"
      title="A study that holds only this set, with no key"
      disabled={isEmpty}
      onclick={() => notices.guard(editor.saveForStudents(version))}
    >
      Save for students…
    </button>
  </footer>
</Modal>

<style>
  .layout {
    display: grid;
    grid-template-columns: 290px minmax(0, 1fr);
    gap: 16px;
    height: min(700px, 100vh - 170px);
  }

  .side {
    gap: 14px;
    padding-right: 4px;
    overflow-y: auto;
  }

  .questions {
    overflow-y: auto;
  }

  .vacant {
    margin-top: 18%;
  }

  footer {
    margin-top: 10px;
    padding-top: 10px;
    border-top: 1px solid var(--border);
  }

  footer p {
    overflow-wrap: anywhere;
  }
</style>
