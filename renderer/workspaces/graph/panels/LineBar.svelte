<script lang="ts">
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import { LIMITS } from '../../../../shared/core/limits';
  import { formatCount, pluralise } from '../../../../shared/core/text';
  import type { Picture } from '../../../../shared/figure/pictures/picture';
  import { positionKey, refOf, type PositionRef } from '../../../../shared/graph/drawing/drawing';
  import type { Result } from '../../../../shared/protocol';
  import { getStudy } from '../../../study/context';
  import { getEnvironment } from '../../../ui/context.svelte';
  import IconButton from '../../../ui/controls/IconButton.svelte';
  import Stepper from '../../../ui/controls/Stepper.svelte';
  import Thumbnail from '../../../ui/figures/Thumbnail.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import { positionText, showsPictures } from '../state/position-text';

  /** So many positions are listed on each side of the chosen one. */
  const REACH = 150;

  const { explorer }: { explorer: Explorer } = $props();

  const { settings } = getEnvironment();
  const { games } = getStudy();

  let list: HTMLElement;
  let width = $state(0);
  const walk = $derived(explorer.walk);
  const last = $derived(walk.line.length - 1);

  const { before = 0, after = 0 } = $derived(walk.place);
  const first = $derived(Math.max(0, walk.cursor - REACH));
  const listed = $derived(walk.line.slice(first, walk.cursor + REACH + 1));
  const isFromStart = $derived(walk.line[0].position === explorer.overview.start.position);

  const pictured = $derived(showsPictures(explorer));
  // svelte-ignore state_referenced_locally
  const answer = explorer.watch('pictures', () => (pictured ? { of: listed.map(refOf) } : null));
  /** By position. Those of the last line serve until the next one's come. */
  const pictures = $derived(
    new Map(answer.asked?.of.map((at, index) => [positionKey(at), answer.value?.[index]])),
  );

  /** With symmetry, each position is shown as it was played, and not as the graph holds it. */
  // svelte-ignore state_referenced_locally
  const played = explorer.watch('asPlayed', () =>
    explorer.overview.symmetry ? { line: walk.followed } : null,
  );

  // The chosen position stays in sight, also when a panel or the window changes the bar's width.
  $effect(() => {
    if (width === 0 || (pictured && !answer.fresh)) return;
    const step = Math.min(walk.cursor, last);
    const chosen = list.querySelector(`[data-step="${step}"]`);
    chosen?.scrollIntoView({ inline: 'center', block: 'nearest' });
  });

  function playedAt(step: number): Result<'asPlayed'>[number] | undefined {
    const asked = played.asked?.line.at(step);
    const isSame = asked && positionKey(asked) === positionKey(walk.line[step]);
    return isSame ? played.value?.[step] : undefined;
  }

  function pictureOf(step: number, position: PositionRef): Picture | undefined {
    const isTurned = explorer.overview.symmetry !== undefined && step < walk.followed.length;
    return isTurned ? playedAt(step)?.picture : pictures.get(positionKey(position));
  }

  async function showEarlier(): Promise<void> {
    const [{ position, side }] = walk.line;
    const found = await explorer.ask('find', { text: position, side, limit: LIMITS.linePage });
    if (found && 'line' in found)
      walk.go({ line: found.line, cursor: found.line.length - 1, before: found.before });
  }
</script>

<nav class="row" aria-label="The line walked">
  {#if last > 0}<Stepper
      labels={[
        'First position of the line',
        'Previous move',
        'Next move',
        'Last position of the line',
      ]}
      step={walk.cursor}
      {last}
      onstep={(step) => walk.stepTo(step)}
      animation={{
        label: 'Animate the line',
        running: walk.animating,
        run: () => walk.animate(),
        pause: () => walk.pause(),
      }}
    />{/if}
  {#if last === 0 && isFromStart}<span class="start muted">Start</span>{/if}
  <ol
    class="grow"
    bind:this={list}
    bind:clientWidth={width}
    onwheel={({ deltaY }) => (list.scrollLeft += deltaY)}
  >
    {#if before > 0 && first === 0}
      <li>
        <button
          class="small link"
          title="A long line comes a page at a time. Show the page that leads here."
          onclick={showEarlier}
        >
          {pluralise(before, 'earlier move')}
        </button>
      </li>
    {/if}
    {#each listed as position, index (first + index)}
      {const step = $derived(first + index)}
      {const tone = $derived(explorer.toneOf(position))}
      {const asPlayed = $derived(playedAt(step))}
      {const picture = $derived(pictured ? pictureOf(step, position) : undefined)}
      {const text = $derived(positionText(explorer, asPlayed ?? position))}
      {const { named } = $derived(asPlayed ?? position)}
      <li>
        <button
          class={{ pictured }}
          data-step={step}
          aria-current={step === walk.cursor}
          title="{position.player} to move"
          aria-label={named.includes(text) ? named : `${named}, or ${text}`}
          style:background="var(--{tone}Soft)"
          style:border-color="var(--{tone}Line)"
          onclick={() => walk.stepTo(step)}
        >
          {#if picture}<Thumbnail {picture} name={text} lazy />{:else if !pictured}{text}{/if}
        </button>
      </li>
    {/each}
    {#if after > 0 && first + listed.length > last}
      <li class="small muted">{pluralise(after, 'more move')}, on later pages</li>
    {/if}
  </ol>
  {#if explorer.match.active && !explorer.match.shown && !(settings.positionPanel && games.sideTab === 'play')}
    <button class="link return" onclick={() => explorer.match.show()}>Back to your game</button>
  {/if}
  {#if before + last + after === 0}
    <span class="count muted">Click a position or a move, and the way there appears here.</span>
  {:else}
    <span class="count muted">
      Move {formatCount(before + walk.cursor)} of {formatCount(before + last + after)}
    </span>
    <IconButton icon={ListOrdered} command="notation" />
  {/if}
</nav>

<style>
  nav {
    gap: 0;
    height: 46px;
    padding: 0 6px;
    border-top: 1px solid var(--border);
    background: var(--surface);
  }

  ol {
    display: flex;
    align-items: center;
    height: 100%;
    margin: 0 8px 0 4px;
    padding: 0 4px;
    overflow: auto hidden;
  }

  ol::-webkit-scrollbar {
    height: 7px;
  }

  li {
    flex: none;
  }

  li + li::before {
    content: '›' / '';
    padding: 0 5px;
    color: var(--muted);
  }

  button {
    padding: 2px 7px;
    border: 1px solid;
    border-radius: 5px;
    white-space: nowrap;
  }

  .pictured {
    min-width: 36px;
    height: 34px;
    padding: 2px 4px;
    vertical-align: middle;
  }

  .pictured > :global(svg) {
    display: block;
    width: auto;
    max-width: 160px;
    height: 28px;
  }

  button[aria-current='true'] {
    box-shadow:
      0 0 0 2px var(--walked),
      0 0 0 3px var(--ink);
  }

  .start {
    margin-left: 8px;
  }

  .return {
    margin-right: 12px;
    white-space: nowrap;
  }

  .count {
    margin-right: 4px;
    white-space: nowrap;
    font-variant-numeric: tabular-nums;
  }
</style>
