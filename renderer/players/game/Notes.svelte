<!-- The author's notes and bookmarks. Each leads to its position. -->
<script lang="ts">
  import { formatCount } from '../../../shared/core/text';
  import type { Visit } from '../../../shared/graph/snapshot/reader';
  import Thumbnail from '../../ui/figures/Thumbnail.svelte';
  import type { Sitting } from './sitting.svelte';
  import { nameOf, textFor, verdictOn } from './words';

  const PAGE = 24;

  const { sitting, onshow }: { sitting: Sitting; onshow: (line: Visit[]) => void } = $props();

  const { snapshot, reader } = $derived(sitting);
  const notes = $derived(snapshot.notes.filter(({ isRepeat }) => !isRepeat));
  let listed = $state(PAGE);
</script>

<section aria-label="Notes and bookmarks">
  <h2>Notes and bookmarks</h2>
  <ul class="tiles">
    {#each notes.slice(0, listed) as note, index (index)}
      {const visit = $derived(
        note.way ? reader.lineTo(note)[note.way.length] : reader.visitAt(note),
      )}
      {const text = $derived(textFor(visit))}
      <li>
        <button
          class="card row"
          aria-current={note.state === sitting.visit.index}
          onclick={() => onshow(reader.lineTo(note))}
        >
          {#if text === null}<Thumbnail picture={visit.picture} name={nameOf(visit)} />{/if}
          <span class="grow">
            {#if text !== null}<strong>{text}</strong>{/if}
            <span class="text" dir="auto">{note.text}</span>
            <span class="muted small">
              {#if note.bookmarked}<span role="img" aria-label="Bookmarked">★</span>{/if}
              {visit.stop === 'end' ? '' : `${visit.player} to move.`}
              {sitting.hints || visit.stop === 'end' ? `${verdictOn(visit, snapshot)}.` : ''}
            </span>
          </span>
        </button>
      </li>
    {/each}
  </ul>
  {#if notes.length > listed}
    <button class="item link" onclick={() => (listed += PAGE)}>
      Show more of the {formatCount(notes.length)}
    </button>
  {/if}
</section>

<style>
  ul {
    --tile: min(320px, 100%);
  }

  .card {
    gap: 12px;
    width: 100%;
    height: 100%;
    text-align: left;
    overflow-wrap: anywhere;
  }

  .card:hover,
  [aria-current='true'] {
    border-color: var(--accent);
  }

  .card > :global(svg) {
    flex: none;
    width: auto;
    max-width: 34%;
    height: 52px;
  }

  /* The whole of it stands under the board. */
  .text {
    display: -webkit-box;
    overflow: hidden;
    white-space: pre-wrap;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }
</style>
