<!-- One node of the tree, with those that have been unfolded to its right. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { formatCount, pluralise } from '../../../shared/core/text';
  import { moveTitle } from '../../../shared/figure/pictures/move';
  import { PLAYER_TONES } from '../../../shared/figure/styles';
  import type { Visit } from '../../../shared/graph/snapshot/reader';
  import Thumbnail from '../../ui/figures/Thumbnail.svelte';
  // eslint-disable-next-line imports/no-circle -- a branch is made of branches
  import Branch from './Branch.svelte';
  import { markedPicture, type Sitting } from './sitting.svelte';
  import { nameOf, noteSign, textFor, verdictOn } from './words';

  const PAGE = 12;

  interface Props {
    sitting: Sitting;
    /** From the page's start to this node. */
    line: Visit[];
    onshow: (line: Visit[]) => void;
    isRoot?: boolean;
    /** Whether the move to it is one of the best. */
    isBest?: boolean;
  }

  const { sitting, line, onshow, isRoot = false, isBest = false }: Props = $props();

  // svelte-ignore state_referenced_locally
  let isOpen = $state(isRoot);
  let listed = $state(PAGE);
  let children = $state<HTMLElement>();

  const visit = $derived(line[line.length - 1]);
  const { lastMove, stop, winner } = $derived(visit);
  const text = $derived(textFor(visit));
  const moves = $derived(isOpen ? sitting.movesAt(visit) : []);
  const isJudged = $derived(sitting.hints || stop === 'end');
  const tone = $derived(winner === null || !isJudged ? 'draw' : PLAYER_TONES[winner]);
  const title = $derived(
    lastMove && !isRoot ? `${lastMove.player}: ${moveTitle(lastMove)}` : 'On the board',
  );
  const remarks = $derived([
    isBest && sitting.hints ? 'a best move' : '',
    line.slice(0, -1).some(({ index }) => index === visit.index) ? 'seen before' : '',
    stop === 'edge' ? 'the page stops here' : '',
    noteSign(sitting.notesAt(visit)),
  ]);

  async function toggle(): Promise<void> {
    if (stop) return onshow(line);
    isOpen = !isOpen;
    await tick();
    children?.querySelector('.node')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
</script>

<li class={{ best: isBest && sitting.hints, root: isRoot }}>
  <div class="node" style:--fill="var(--{tone}Panel)" style:--line="var(--{tone}Line)">
    <button class="face" aria-expanded={stop ? undefined : isOpen} onclick={toggle}>
      <strong>{title}</strong>
      {#if text === null}
        <Thumbnail picture={markedPicture(visit)} name={nameOf(visit)} />
      {:else}
        <span>{text}</span>
      {/if}
      {#if isJudged}
        <span class="verdict" style:color="var(--{tone}Strong)">
          {verdictOn(visit, sitting.snapshot)}
        </span>
      {/if}
      <span class="muted">{remarks.filter(Boolean).join(', ')}</span>
    </button>
    {#if !isRoot}
      <button class="go" aria-label="Put on the board: {title}" onclick={() => onshow(line)}>
        <svg viewBox="0 0 10 10" width="11" height="11"><path d="M1 0 10 5 1 10z" /></svg>
      </button>
    {/if}
  </div>
  {#if moves.length > 0}
    <ul aria-label={pluralise(moves.length, 'move')} bind:this={children}>
      {#each moves.slice(0, listed) as move (move.label + move.to.index + ' ' + move.symmetry)}
        <Branch
          {sitting}
          line={[...line, sitting.reader.after(visit, move)]}
          {onshow}
          isBest={move.quality === 'best'}
        />
      {/each}
      {#if moves.length > listed}
        <li>
          <button class="button small" onclick={() => (listed += PAGE)}>
            {formatCount(moves.length - listed)} more
          </button>
        </li>
      {/if}
    </ul>
  {/if}
</li>

<style>
  li {
    position: relative;
    display: flex;
    align-items: start;
    padding: 3px 0 3px 12px;
  }

  .root {
    padding-left: 0;
  }

  ul {
    position: relative;
    margin: -3px 0 -3px 10px;
  }

  /* The lines: one out of the parent, one down past its children, and one into each. */
  ul::before,
  li:not(.root)::before,
  li:not(:last-child)::after {
    content: '';
    position: absolute;
    top: 23px;
    left: 0;
    width: 12px;
    border-top: 1.5px solid var(--branch);
  }

  ul::before {
    left: -10px;
  }

  li:not(:last-child)::after {
    height: 100%;
    border-top: 0;
    border-left: 1.5px solid var(--branch);
  }

  li.best:not(.root)::before {
    border-top: 3px solid var(--bestPlay);
  }

  .node {
    position: relative;
    width: 160px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--fill);
    font-size: 13px;
    line-height: 1.3;
    scroll-margin: 12px;
  }

  .root > .node {
    width: 124px;
    box-shadow: 0 0 0 2px var(--walked);
  }

  .face {
    display: grid;
    justify-items: start;
    gap: 3px;
    width: 100%;
    min-height: 56px;
    padding: 6px 8px 4px;
    border-radius: 8px;
    text-align: left;
    overflow-wrap: anywhere;
  }

  .face > :global(svg) {
    width: auto;
    max-width: 108px;
    height: 44px;
  }

  .face > span {
    max-width: 112px;
  }

  .go {
    position: absolute;
    right: 0;
    bottom: 0;
    width: 36px;
    height: 36px;
    border-radius: 8px;
    fill: var(--muted);
  }

  /* With room to spare, a node is low and wide, so that all of a position's moves are in sight. */
  @media (min-width: 860px) {
    li:not(.root) > .node {
      width: 330px;
    }

    li:not(.root) > .node > .face {
      grid-template-columns: auto auto minmax(0, 1fr);
      align-content: center;
      gap: 0;
      min-height: 48px;
      padding: 3px 34px 3px 6px;
    }

    li:not(.root) > .node > .face > :global(svg) {
      grid-area: 1 / 1 / 4;
      height: 42px;
      margin-right: 8px;
    }

    li:not(.root) > .node > .face > :is(strong, span) {
      grid-column: 2 / 4;
      max-width: none;
    }

    li:not(.root) > .node > .face > .verdict {
      grid-column: 2;
      margin-right: 12px;
    }

    li:not(.root) > .node > .face > .verdict + span {
      grid-column: 3;
    }
  }

  .node button:hover {
    background: color-mix(in srgb, var(--line) 20%, transparent);
  }
</style>
