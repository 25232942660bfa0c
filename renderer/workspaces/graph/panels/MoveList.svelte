<script lang="ts">
  import { abridge, formatCount } from '../../../../shared/core/text';
  import { moveTitle } from '../../../../shared/figure/pictures/move';
  import type { Inspection, MoveReport } from '../../../../shared/graph/results';
  import { moveVerdict } from '../../../../shared/graph/words/verdict';
  import { toneOf, type SolvedPosition } from '../../../../shared/graph/drawing/drawing';
  import Badge from '../../../ui/Badge.svelte';
  import { isRepeatedClick } from '../../../ui/clicks';
  import Thumbnail from '../../../ui/Thumbnail.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import { inShownOrder } from '../state/navigation';

  const REMARKS: Record<MoveReport['quality'], string> = {
    best: 'best',
    weaker: '',
    slip: 'slip: gives up the win',
    trap: 'trap move',
  };

  const PAGE = 100;

  const { explorer, inspection }: { explorer: Explorer; inspection: Inspection } = $props();

  let shown = $state(PAGE);
  const { solved: from } = $derived(inspection);
  const { concealed } = $derived(explorer);
  const moves = $derived(inShownOrder(explorer, inspection.moves));
  const next = $derived(explorer.walk.line.at(explorer.walk.cursor + 1));

  /** In a game, the second half of a double click would make the next move too. */
  function play(event: MouseEvent, to: SolvedPosition): void {
    if (!explorer.match.shown || !isRepeatedClick(event)) explorer.play(from, to);
  }

  function remarkOn({ quality, result }: MoveReport): string {
    if (quality !== 'best' || !explorer.overview.partizan) return REMARKS[quality];
    return result === 'win' ? 'fastest' : 'slowest';
  }
</script>

{#if moves.length === 0}
  <p class="muted note">The game is over. Step back along the line below to try another move.</p>
{:else}
  <h3 class="note">{from.player}’s moves{concealed ? '' : ', best first'}</h3>
  <ol aria-label="Moves">
    {#each moves.slice(0, shown) as move, place (place)}
      {const { to, result, quality } = $derived(move)}
      {const value = $derived(to.grundy ?? to.value)}
      <li>
        <button
          class="item"
          aria-current={to.position === next?.position}
          onclick={(event) => play(event, to)}
        >
          <span class="row">
            <strong class="grow">{moveTitle(move)}</strong>
            {#if !concealed}<Badge
                tone={toneOf({ ...to, outcome: result }, explorer.colouring)}
                text={moveVerdict(result, to.distance)}
              />{/if}
          </span>
          <span class="row muted small">
            <span class="grow">
              {#if move.picture}<Thumbnail
                  picture={move.picture}
                  name={to.named}
                />{:else}{to.named}{/if}{value === undefined || concealed
                ? ''
                : `${move.picture ? '' : ','} value ${abridge(String(value), 24)}`}
            </span>
            {#if !concealed}<span class={quality}>
                {remarkOn(move)}
              </span>{/if}
          </span>
        </button>
      </li>
    {/each}
  </ol>
  {#if moves.length > shown}
    <button class="item link" onclick={() => (shown += PAGE)}>
      Show more of the {formatCount(moves.length)}
    </button>
  {:else if inspection.moveCount > moves.length}<p class="muted note">
      These are {formatCount(moves.length)} of {formatCount(inspection.moveCount)} moves. Find any other
      by its position.
    </p>{/if}{/if}

<style>
  .note {
    padding: 2px 8px 4px;
  }

  li {
    content-visibility: auto;
    contain-intrinsic-height: auto 47px;
  }

  .grow {
    overflow-wrap: anywhere;
  }

  strong {
    font-weight: 500;
  }

  .trap,
  .slip {
    color: var(--trap);
  }
</style>
