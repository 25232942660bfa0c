<!-- A solved game, for a reader who has no Plyscope. -->
<script lang="ts">
  import { pluralise } from '../../../shared/core/text';
  import type { GamePage } from '../../../shared/graph/snapshot/snapshot';
  import { readHeading } from '../heading';
  import Line from './Line.svelte';
  import Moves from './Moves.svelte';
  import Notes from './Notes.svelte';
  import { Sitting } from './sitting.svelte';
  import Table from './Table.svelte';
  import Tree from './Tree.svelte';
  import { reachOf } from './words';
  import type { Visit } from '../../../shared/graph/snapshot/reader';

  const { data }: { data: GamePage } = $props();

  // svelte-ignore state_referenced_locally
  const { snapshot, rules } = data;
  const { title, author, opening } = readHeading();
  const sitting = new Sitting(snapshot);

  let table: HTMLElement;

  /** The board may be a long way up the page. */
  function show(line: Visit[]): void {
    sitting.goTo(line);
    table.focus({ preventScroll: true });
    table.scrollIntoView({ block: 'nearest' });
  }
</script>

<main>
  <header>
    <h1 dir="auto">{title}</h1>
    {#if author !== ''}<p class="muted" dir="auto">{author}</p>{/if}
    {#each opening as paragraph, index (index)}<p class="opening" dir="auto">{paragraph}</p>{/each}
    <p class="verdict">{snapshot.verdict}</p>
    <details open={matchMedia('(min-width: 860px)').matches}>
      <summary>The rules</summary>
      <p>{rules}</p>
    </details>
  </header>
  <div class="table" tabindex="-1" bind:this={table}><Table {sitting} /></div>
  <div class="moves"><Moves {sitting} /></div>
  <Line {sitting} onshow={show} />
  {#if snapshot.notes.length > 0}<Notes {sitting} onshow={show} />{/if}
  <Tree {sitting} onshow={show} />
  <p class="muted small">
    A length, as in “wins in 4”, counts the moves that are still to come, by all the players, with
    the winner hurrying and the loser holding out. This page
    {snapshot.depth === null ? 'holds' : `${reachOf(snapshot)}:`}
    {pluralise(snapshot.positions, 'position')}{snapshot.symmetries
      ? ', with symmetric ones counted as one'
      : ''}.
    {snapshot.depth === null ? '' : 'Their outcomes are those of the whole game.'}
  </p>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 18px;
    max-width: 1120px;
    margin: 0 auto;
    padding: 16px 12px 0;
  }

  header {
    display: grid;
    gap: 4px;
    overflow-wrap: anywhere;
  }

  h1 {
    font-size: clamp(22px, 3.4vw, 30px);
    font-weight: 650;
    line-height: 1.15;
    letter-spacing: -0.01em;
  }

  .opening {
    max-width: 80ch;
    margin-bottom: 4px;
  }

  .verdict {
    font-weight: 500;
    font-size: 16px;
  }

  details {
    color: var(--muted);
  }

  summary {
    width: fit-content;
    padding: 3px 0;
    font-weight: 500;
  }

  main :global(h2) {
    margin-bottom: 8px;
    font-size: 16px;
  }

  .table {
    outline: none;
    scroll-margin: 8px;
  }

  @media (min-width: 860px) {
    main {
      grid-template-columns: minmax(0, 1fr) 340px;
      padding: 24px 24px 0;
    }

    main > :global(:not(.table, .moves)) {
      grid-column: 1 / -1;
    }

    /* The list is as high as the board, and scrolls. */
    .moves {
      contain: size;
      overflow-y: auto;
    }
  }
</style>
