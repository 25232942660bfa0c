<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import { LIMITS } from '../../../../shared/core/limits';
  import type { Note } from '../../../../shared/study/schema';
  import CopyTable from '../../../ui/CopyTable.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import { notebook, sameRules } from '../state/notebook.svelte';
  import { library } from '../state/workspace.svelte';

  const { explorer }: { explorer: Explorer } = $props();

  const { choice } = $derived(explorer);
  const { position } = $derived(explorer.walk.spot);
  const note = $derived(notebook.at(choice, position));

  function rulesOf(each: Note): string {
    const presets = library.games.find(({ name }) => name === each.game)?.presets ?? [];
    return (
      presets.find(({ rules }) => sameRules(each, { game: each.game, rules }))?.title ??
      'Custom rules'
    );
  }

  /** Goes to a note's position, solving the game that it was written in if this one does not reach it. */
  async function visit(each: Note): Promise<void> {
    const reach = async (within: Explorer | null): Promise<boolean> => {
      const found = await within?.ask('find', { text: each.position });
      if (found && 'line' in found) within?.walk.follow(found.line);
      return !found || 'line' in found;
    };
    if (sameRules(each, choice) && (await reach(explorer))) return;
    await reach(await library.open({ game: each.game, rules: each.rules, from: each.from }));
  }

  const table = $derived({
    columns: ['Rules', 'Position', 'Bookmarked', 'Note'],
    rows: notebook.notes.map((each) => [
      rulesOf(each),
      each.position,
      each.bookmarked ? 'yes' : '',
      each.text,
    ]),
  });
</script>

<div class="editor stack">
  <h2>{position}</h2>
  <label class="row">
    <input
      type="checkbox"
      checked={note?.bookmarked ?? false}
      onchange={() => notebook.toggleBookmark(choice, position)}
    />
    Bookmarked
  </label>
  <textarea
    class="field"
    aria-label="Note"
    placeholder="A note on the chosen position"
    maxlength={LIMITS.noteLength}
    value={note?.text ?? ''}
    oninput={({ currentTarget }) => notebook.edit(choice, position, { text: currentTarget.value })}
  ></textarea>
</div>
<ul aria-label="Bookmarks and notes">
  {#each notebook.notes as each, index (index)}
    <li>
      <button class="item" aria-current={each === note} onclick={() => visit(each)}>
        <span class="row">
          <strong class="grow">{each.position}</strong>
          {#if each.bookmarked}<Star size={13} fill="currentColor" aria-label="Bookmarked" />{/if}
        </span>
        {#if !sameRules(each, choice)}<span class="link small">{rulesOf(each)}</span>{/if}
        <span class="text muted small">{each.text}</span>
      </button>
    </li>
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
    height: 130px;
    padding: 6px 7px;
    resize: vertical;
  }

  .text {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
</style>
