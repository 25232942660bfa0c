<script lang="ts">
  import { counted, grouped } from '../../shared/model/words';
  import { toneOf } from '../../shared/view/types';
  import Badge from '../controls/Badge.svelte';
  import NumberField from '../controls/NumberField.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import { settings } from '../state/settings.svelte';

  const PAGE = 50;
  const MOST_MARKED = 999;

  const { explorer }: { explorer: Explorer } = $props();

  let limit = $state(PAGE);
  // svelte-ignore state_referenced_locally
  const list = explorer.watch('traps', () => ({ limit }));

  async function pick(position: string): Promise<void> {
    const trap = await explorer.ask('trap', { position });
    if (!trap) return;
    const setUp = trap.setUp.length > 0 ? trap.setUp : [trap.spot];
    settings.highlights.traps = true;
    explorer.walk.go({
      line: [...setUp, ...trap.punishment],
      cursor: setUp.length - 1,
      source: `trap ${position}`,
    });
  }
</script>

{#if list.value}
  {const { total, rows } = $derived(list.value)}
  <div class="head stack">
    <p class="muted small">
      {counted(total, 'trap')}: drawn or won positions where one wrong move lets the opponent force
      a win. The depth is how long that win takes.
    </p>
    {#if total > 0}
      <NumberField
        label="Mark the deepest"
        value={Math.min(settings.markedTraps, total)}
        least={1}
        most={Math.min(total, MOST_MARKED)}
        onchange={(count) => {
          settings.markedTraps = count;
          settings.highlights.traps = true;
        }}
      />
    {/if}
  </div>
  <ol aria-label="Traps">
    {#each rows as { spot, depth, trapMoves, escapes } (spot.position)}
      <li>
        <button
          class="item"
          aria-current={explorer.walk.source === `trap ${spot.position}`}
          onclick={() => pick(spot.position)}
        >
          <span class="row">
            <strong class="grow">{spot.position}</strong>
            <Badge
              tone={toneOf(spot, explorer.colouring)}
              text={spot.winner === null ? 'drawn' : 'won'}
            />
            <Badge tone="trap" text="depth {depth}" />
          </span>
          <span class="muted small">
            {counted(trapMoves, 'trap move')}, {counted(escapes, 'escape')}
          </span>
        </button>
      </li>
    {/each}
  </ol>
  {#if rows.length < total}
    <button class="item link" onclick={() => (limit += 2 * PAGE)}>
      Show more ({grouped(total - rows.length)} left)
    </button>
  {/if}
{/if}

<style>
  .head {
    padding: 2px 8px 6px;
  }

  strong {
    font-weight: 500;
  }
</style>
