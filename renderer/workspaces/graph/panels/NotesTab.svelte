<script lang="ts">
  import { LIMITS } from '../../../../shared/core/limits';
  import type { Note } from '../../../../shared/study/graph-state';
  import { sameRules } from '../../../../shared/study/notes';
  import { getStudy } from '../../../study/context';
  import { getEnvironment } from '../../../ui/context.svelte';
  import CopyTable from '../../../ui/tables/CopyTable.svelte';
  import type { NoteSubject } from '../state/notebook.svelte';
  import { nameOfRules } from '../state/rules-name';
  import { positionText } from '../state/position-text';
  import NoteItem from './NoteItem.svelte';

  const { catalogue, notices } = getEnvironment();
  const study = getStudy();
  const { games } = study;
  const { notebook } = games;
  const { explorer } = $derived(games);

  /** While a note is being typed it stays with its position, even if the computer moves meanwhile. */
  let held = $state.raw<NoteSubject | null>(null);
  const subject = $derived(held ?? games.noteSubject);
  const note = $derived(subject && notebook.at(subject));
  const forOtherMover = $derived(
    subject && notebook.forEitherMover(subject).find((each) => each !== note),
  );

  const rulesOf = (each: Note): string => nameOfRules(each, catalogue, study.own.all);
  const nameOf = (each: Note): string => each.named ?? each.position;
  const visit = (each: Note): void => notices.guard(games.visit(each));

  function hold(): void {
    explorer?.walk.pause();
    held = subject;
  }

  const table = $derived({
    columns: ['Rules', 'Position', 'Bookmarked', 'Note'],
    rows: notebook.notes.map((each) => [
      rulesOf(each),
      nameOf(each),
      each.bookmarked ? 'yes' : '',
      each.text,
    ]),
  });
</script>

{#if subject}
  <div class="editor stack">
    <h2>{explorer && positionText(explorer, subject.position)}</h2>
    <label class="row">
      <input
        type="checkbox"
        checked={note?.bookmarked ?? false}
        onchange={() => notebook.toggleBookmark(subject)}
      />
      Bookmarked
    </label>
    <textarea
      class="field"
      aria-label="Note"
      placeholder="A note on the chosen position"
      maxlength={LIMITS.noteLength}
      value={note?.text ?? ''}
      onfocus={hold}
      onblur={() => queueMicrotask(() => (held = null))}
      oninput={({ currentTarget }) => notebook.edit(subject, { text: currentTarget.value })}
    ></textarea>
    {#if forOtherMover}
      <p class="muted small">
        With the other player to move, this is
        <button class="link" onclick={() => visit(forOtherMover)}>{nameOf(forOtherMover)}</button>,
        which has its own note.
      </p>
    {/if}
  </div>
{/if}
<ul aria-label="Bookmarks and notes">
  {#each notebook.notes as each, index (index)}
    <NoteItem
      note={each}
      current={each === note}
      rules={sameRules(each, games.game) ? null : rulesOf(each)}
    />
  {:else}
    <li class="editor muted small">
      Bookmarks and notes are listed here, starred on the graph, and saved with the study.
    </li>
  {/each}
</ul>
{#if notebook.notes.length > 0}<div class="editor"><CopyTable name="the notes" {table} /></div>{/if}

<style>
  .editor {
    gap: 5px;
    padding: 4px 8px 8px;
  }

  textarea {
    min-height: 130px;
    padding: 6px 7px;
    resize: vertical;
  }
</style>
